#include "rules/warhammer/squad/options.h"

namespace tableside::warhammer {

OneOf weaponNames(const Matchup& matchup)
{
    return {mapped(matchup.available, [](const CarriedWeapon& carried) { return Option{carried.key, carried.key}; })};
}

QList<Option> extraAbilityOptions()
{
    static const QList<Option> all = [] {
        QList<Option> options{{QString(), Text::tr("None")}};
        for (const QString ability : {"Lethal Hits", "Sustained Hits 1", "Sustained Hits 2", "Devastating Wounds",
                                      "Ignores Cover", "Lance", "Precision"})
            options << Option{ability, ability};
        return options;
    }();
    return all;
}

Field MortalWoundCount::field()
{
    QList<Option> options;
    for (const QString amount : {"0", "1", "2", "3", "4", "5", "6", "D3", "D6", "D3+3", "2D6"})
        options << Option{amount, amount};
    return Field::choice({}, {}, options);
}

QList<HeldRule> rulesByHand(const AttackOptions& options)
{
    using enum Change::What;
    const WeaponModifiers& given = options.modifiers;
    QList<Change> changes;
    const auto add = [&](Change::What what, int amount, int usual = 0) {
        if (amount != usual)
            changes << Change::of(what, amount);
    };
    const auto addReroll = [&](Reroll reroll, Change::What ones, Change::What failed) {
        if (reroll != Reroll::None)
            changes << Change::of(reroll == Reroll::Ones ? ones : failed);
    };
    add(Hit, given.hit);
    add(Wound, given.wound);
    add(Skill, given.skill);
    add(Attacks, options.attacks);
    add(Strength, options.strength);
    add(Ap, options.ap);
    add(Damage, given.damage);
    addReroll(given.rerollHits, RerollHitOnes, RerollHits);
    addReroll(given.rerollWounds, RerollWoundOnes, RerollWounds);
    addReroll(given.rerollDamage, RerollDamageOnes, RerollDamage);
    add(CriticalHitOn, given.criticalHitOn, 6);
    add(CriticalWoundOn, given.criticalWoundOn, 6);
    add(Invulnerable, options.invulnerable, impossible);
    add(FeelNoPain, options.feelNoPain, impossible);
    add(DamageReduction, options.damageReduction);
    add(HalveDamage, options.halvesDamage ? 1 : 0);
    for (const QString& ability : {options.extraAbility, options.secondAbility}) {
        if (!ability.isEmpty())
            changes << Change::of(Ability, 0, ability);
    }
    return changes.isEmpty() ? QList<HeldRule>() : QList{HeldRule::of(byHandKey, Text::tr("By hand"), {{}, changes})};
}

} // namespace tableside::warhammer
