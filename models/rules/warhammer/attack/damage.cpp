#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {
namespace {

Distribution damageRolls(const Weapon& weapon)
{
    Distribution rolls = weapon.damage.distribution();
    if (weapon.rerollDamage == Reroll::None)
        return rolls;
    return rolls.rerolled([&](int rolled) { return rerollsDamage(weapon, rolled); });
}

Distribution damageFrom(const Distribution& rolls, const Pool& pool, const Group& group, bool isDevastating,
                        const Edition& edition)
{
    // The bonus is kept out of the distribution, because it can be negative.
    const Roll& added = pool.addedDamage;
    const auto dealt = [&](int rolled, int extra) {
        return damageDealt(rolled, extra + added.bonus, group, isDevastating, edition);
    };
    const Distribution extras = Roll{added.count, added.sides}.distribution();
    std::vector<double> chances(dealt(rolls.most(), extras.most()) + 1);
    for (int rolled = pool.weapon->damage.least(); rolled <= rolls.most(); ++rolled) {
        for (int extra = added.count; extra <= extras.most(); ++extra)
            chances[dealt(rolled, extra)] += rolls[rolled] * extras[extra];
    }
    return Distribution(std::move(chances));
}

} // namespace

bool rerollsDamage(const Weapon& weapon, int rolled)
{
    if (weapon.rerollDamage == Reroll::None || weapon.damage.isFixed())
        return false;
    return weapon.rerollDamage == Reroll::Ones ? rolled == weapon.damage.least() : rolled < weapon.damage.mean();
}

bool wantsOneDamageReroll(const Weapon& weapon, int rolled)
{
    return rolled < weapon.damage.mean() && !rerollsDamage(weapon, rolled);
}

int damageDealt(int rolled, int added, const Group& group, bool isDevastating, const Edition& edition)
{
    const int least = rolled == 0 ? 0 : 1;
    if (isDevastating && !edition.devastatingIsReduced)
        return std::max(least, rolled + added);
    const auto halved = [&](int damage) { return group.halvesDamage ? (damage + 1) / 2 : damage; };
    const int reduction = group.damageReduction;
    const std::array inEachOrder{halved(rolled + added) - reduction, halved(rolled) + added - reduction,
                                 halved(rolled + added - reduction)};
    return std::max(least, inEachOrder[size_t(edition.damageOrder)]);
}

Distribution damageOf(const Pool& pool, const Group& group, bool isDevastating, const Edition& edition)
{
    const Weapon& weapon = *pool.weapon;
    if (weapon.damage.isFixed() && pool.addedDamage.isFixed())
        return Distribution::constant(
            damageDealt(weapon.damage.bonus, pool.addedDamage.bonus, group, isDevastating, edition));
    return damageFrom(damageRolls(weapon), pool, group, isDevastating, edition);
}

SplitDamage splitDamageOf(const Pool& pool, const Group& group, bool isDevastating, const Edition& edition)
{
    const Weapon& weapon = *pool.weapon;
    std::vector<double> keeping = damageRolls(weapon).chances();
    std::vector<double> spending = weapon.damage.distribution().chances();
    double wanted = 0;
    for (int rolled = weapon.damage.least(); rolled <= weapon.damage.most(); ++rolled) {
        if (wantsOneDamageReroll(weapon, rolled)) {
            wanted += spending[rolled];
            keeping[rolled] = std::max(0.0, keeping[rolled] - spending[rolled]);
        }
    }
    for (double& chance : spending)
        chance *= wanted;
    return {damageFrom(Distribution(std::move(keeping)), pool, group, isDevastating, edition),
            damageFrom(Distribution(std::move(spending)), pool, group, isDevastating, edition)};
}

Texts damageChanges(const Group& group, bool isDevastating, const Edition& edition)
{
    Texts changes;
    if (isDevastating && !edition.devastatingIsReduced)
        return changes;
    if (group.halvesDamage)
        changes << Text::tr("Halved");
    if (group.damageReduction > 0)
        changes << Text::tr("Reduced by %1").with(group.damageReduction);
    return changes;
}

int feelNoPainNeed(const Group& group, bool isMortal)
{
    return isMortal ? std::min(group.feelNoPain, group.feelNoPainMortal) : group.feelNoPain;
}

} // namespace tableside::warhammer
