#include "presenters/warhammer/attack_words.h"

#include "rules/core/chance.h"

namespace tableside::warhammer {

Text headlineOf(const Odds& odds)
{
    return Text::tr("%1 slain · %2 wounds · %3 to destroy")
        .with(decimal(odds.modelsSlain.mean()), decimal(odds.woundsLost.mean()), percent(odds.destroyed()));
}

Text funnelText(const Funnel& funnel)
{
    return Text::tr("%1 attacks → %2 hits → %3 wounds → %4 failed saves → %5 damage")
        .with(decimal(funnel.attacks), decimal(funnel.hits), decimal(funnel.wounds), decimal(funnel.failedSaves),
              decimal(funnel.damage));
}

Button chipButton(const Chip& chip)
{
    if (chip.state == Chip::State::Unread)
        return {.id = "chip",
                .value = chip.id,
                .label = chip.rule.name,
                .result = Text::tr("Not understood"),
                .icon = "unknown"};
    const bool isOn = chip.state == Chip::State::Applied;
    // A switch says what it asks, until a declaration has answered that. A tap shows a long condition whole.
    constexpr int longestCondition = 60;
    const bool asks = chip.isSwitch && !chip.condition.isEmpty() && !(isOn && !chip.rule.declared.isEmpty()) &&
                      chip.condition.toString().size() <= longestCondition;
    const Text about = !chip.option.isEmpty() ? chip.option : asks ? chip.condition : chip.rule.holder;
    return {.id = "chip",
            .value = chip.id,
            .label = chip.summary(),
            .result = Text::join({chip.rule.name, about}, " · "),
            .isChosen = isOn};
}

} // namespace tableside::warhammer
