#include "rules/warhammer/squad/advice.h"

namespace tableside::warhammer {

std::vector<Weapon> bestOrder(Attack attack)
{
    constexpr size_t mostTriedInFull = 5;
    const std::vector<Weapon> given = attack.weapons;
    std::vector<Weapon> best = given;
    double bestWorth = -1;
    std::vector<size_t> order(given.size());
    std::iota(order.begin(), order.end(), 0);
    const auto isBetter = [&] {
        std::ranges::transform(order, attack.weapons.begin(), [&](size_t index) { return given[index]; });
        const Odds odds = exactOdds(attack, Effort::live / 10);
        const double worth = odds.modelsSlain.mean() + odds.woundsLost.mean() * 1e-4;
        if (worth <= bestWorth + 1e-10)
            return false;
        bestWorth = worth;
        best = attack.weapons;
        return true;
    };

    isBetter();
    while (given.size() <= mostTriedInFull && std::ranges::next_permutation(order).found)
        isBetter();
    for (bool hasImproved = given.size() > mostTriedInFull; std::exchange(hasImproved, false);) {
        for (size_t place = 1; place < order.size(); ++place) {
            std::swap(order[place - 1], order[place]);
            if (isBetter())
                hasImproved = true;
            else
                std::swap(order[place - 1], order[place]);
        }
    }
    return best;
}

Attack usualAttack(const Squad& attacker, const CarriedWeapons& available, Attack atTarget, bool hasStealth)
{
    atTarget.situation.stealth = atTarget.situation.stealth || hasStealth;
    const QList<int> counts = bestCounts(attacker, available, atTarget);
    atTarget.weapons.reserve(available.size());
    for (int index = 0; index < available.size(); ++index) {
        if (counts[index] > 0)
            atTarget.weapons.push_back(aimedAt(available[index], counts[index], atTarget.target));
    }
    atTarget.checkLimits();
    return atTarget;
}

Prospects prospectsOf(const QList<Squad>& attackers, const QList<Squad>& targets, bool isMelee, const Edition& edition,
                      const Situation& situation)
{
    QList<CarriedWeapons> available;
    for (const Squad& attacker : attackers)
        available << carriedWeapons(attacker, isMelee);
    Prospects prospects(attackers.size(), QList<std::optional<Prospect>>(targets.size()));
    const auto unlessRefused = [](const auto& work) {
        try {
            work();
        } catch (const Refusal&) {
            // The cell stays empty; opening that pair says why.
        }
    };
    for (int column = 0; column < targets.size(); ++column) {
        const Squad& target = targets[column];
        unlessRefused([&] {
            const Attack atTarget{edition, {}, Defence::of(target, edition).target, situation};
            const double pointsAWound = double(target.points() > 0 ? target.points() : 100) / target.startingWounds();
            const bool hasStealth = target.allHave("Stealth");
            for (int row = 0; row < attackers.size(); ++row) {
                unlessRefused([&] {
                    const Attack attack = usualAttack(attackers[row], available[row], atTarget, hasStealth);
                    const Odds odds = exactOdds(attack, Effort::live);
                    if (!attack.weapons.empty())
                        prospects[row][column] = {pointsAWound * odds.woundsLost.mean(), odds.modelsSlain.mean(),
                                                  odds.destroyed()};
                });
            }
        });
    }
    return prospects;
}

} // namespace tableside::warhammer
