#include "rules/warhammer/battle/luck.h"

#include "rules/core/chance.h"

namespace tableside::warhammer {

PastAttack::PastAttack(Attack attack, int woundsLost)
    : m_attack(std::move(attack))
    , m_woundsLost(woundsLost)
{
}

const std::optional<Distribution>& PastAttack::odds() const
{
    std::call_once(m_hasOdds, [this] {
        try {
            m_odds = exactOdds(m_attack, Effort::live / 10).woundsLost;
        } catch (const Refusal&) {
            m_odds.reset();
        }
    });
    return m_odds;
}

Luck luckOf(const Side& side)
{
    Luck luck;
    for (const auto& past : side.pastAttacks.items()) {
        if (const std::optional<Distribution>& odds = past->odds()) {
            luck.rolled += past->woundsLost();
            luck.expected += odds->mean();
        }
    }
    return luck;
}

Text describeLuck(const Battle& battle, Seat player)
{
    const Luck luck = luckOf(battle.sides[player]);
    if (luck.expected == 0)
        return Text::tr("%1 has made no attack with known odds.").with(battle.name(player));
    Odds all;
    for (const auto& past : battle.sides[player].pastAttacks.items())
        all.woundsLost = all.woundsLost + past->odds().value_or(Distribution());
    return Text::tr("%1: wounds dealt %2, expected %3. Luckier than %4 of battles.")
        .with(battle.name(player), luck.rolled, decimal(luck.expected),
              percent(std::clamp(all.luckOf(luck.rolled), 0.0, 1.0)));
}

} // namespace tableside::warhammer
