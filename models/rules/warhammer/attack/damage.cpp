#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {

bool rerollsDamage(const Weapon& weapon, int rolled)
{
    if (weapon.rerollDamage == Reroll::None || weapon.damage.isFixed())
        return false;
    return weapon.rerollDamage == Reroll::Ones ? rolled == weapon.damage.least() : rolled < weapon.damage.mean();
}

int damageDealt(int rolled, int added, const Group& group, bool isDevastating, const Edition& edition)
{
    if (isDevastating && !edition.devastatingIsReduced)
        return rolled + added;
    const auto halved = [&](int damage) { return group.halvesDamage ? (damage + 1) / 2 : damage; };
    const int reduction = group.damageReduction;
    const std::array inEachOrder{halved(rolled + added) - reduction, halved(rolled) + added - reduction,
                                 halved(rolled + added - reduction)};
    return std::max(rolled == 0 ? 0 : 1, inEachOrder[size_t(edition.damageOrder)]);
}

Distribution damageOf(const Pool& pool, const Group& group, bool isDevastating, const Edition& edition)
{
    const Weapon& weapon = *pool.weapon;
    const auto dealt = [&](int rolled, int added) { return damageDealt(rolled, added, group, isDevastating, edition); };
    if (weapon.damage.isFixed() && pool.addedDamage.isFixed())
        return Distribution::constant(dealt(weapon.damage.bonus, pool.addedDamage.bonus));

    const Distribution rolls =
        weapon.damage.distribution().rerolled([&](int rolled) { return rerollsDamage(weapon, rolled); });
    const Distribution added = pool.addedDamage.distribution();
    std::vector<double> chances(dealt(rolls.most(), added.most()) + 1);
    for (int rolled = weapon.damage.least(); rolled <= rolls.most(); ++rolled) {
        for (int extra = pool.addedDamage.least(); extra <= added.most(); ++extra)
            chances[dealt(rolled, extra)] += rolls[rolled] * added[extra];
    }
    return Distribution(std::move(chances));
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
