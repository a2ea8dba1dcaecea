#include "rules/warhammer/squad/advice.h"

#include "rules/warhammer/squad/arming.h"

namespace tableside::warhammer {
namespace {

// No switch is on in a matrix, so the rules that have nothing else to give in this part are dropped once, not in each
// cell.
Combatant withoutIdleRules(Combatant unit, Role role, bool isMelee)
{
    const Combatant anyone;
    const auto mayApply = [&](const HeldRule& rule, const Effect& effect) {
        return effect.role == role && effect.suitsAttacks(isMelee) && !needsSwitch(unit, anyone, rule, effect) &&
               isReached(unit, rule, effect);
    };
    unit.rules = filtered(unit.rules, [&](const HeldRule& rule) {
        return std::ranges::any_of(rule.reading.effects, [&](const Effect& effect) { return mayApply(rule, effect); });
    });
    return unit;
}

} // namespace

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

QList<Fighter> fightersOf(const QList<Squad>& squads, const Edition& edition, const ArmyRules& rules)
{
    const QList<Squad> givers = filtered(squads, [&](const Squad& each) { return !rules.forFriends(each).isEmpty(); });
    return mapped(squads, [&](const Squad& squad) { return Fighter::of(squad, edition, rules, givers); });
}

Prospects prospectsOf(const QList<Fighter>& attackers, const QList<Fighter>& targets, bool isMelee,
                      const Edition& edition)
{
    QList<CarriedWeapons> available;
    QList<Combatant> attacking;
    for (const Fighter& attacker : attackers) {
        available << carriedWeapons(attacker.squad, isMelee);
        attacking << withoutIdleRules(attacker.combatant, Role::Attacker, isMelee);
    }
    Prospects prospects(attackers.size(), QList<std::optional<Prospect>>(targets.size()));
    const auto unlessRefused = [](const auto& work) {
        try {
            work();
        } catch (const Refusal&) {
            // The cell stays empty; opening that pair says why.
        }
    };
    for (int column = 0; column < targets.size(); ++column) {
        const Squad& target = targets[column].squad;
        unlessRefused([&] {
            const Defence defence = Defence::of(target, edition);
            const Combatant defending = withoutIdleRules(targets[column].combatant, Role::Target, isMelee);
            const double pointsAWound = double(target.points() > 0 ? target.points() : 100) / target.startingWounds();
            for (int row = 0; row < attackers.size(); ++row) {
                unlessRefused([&] {
                    const Arming arming{attackers[row].squad, available[row], attacking[row], defending, defence.lines};
                    Attack attack{edition, {}, defence.target};
                    arming.arm(attack, arming.bestUse(attack));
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
