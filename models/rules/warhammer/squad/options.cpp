#include "rules/warhammer/squad/options.h"

namespace tableside::warhammer {
namespace {

void addByHand(QList<Change>& changes, Change::What what, int amount, int usual = 0)
{
    if (amount != usual)
        changes << Change::of(what, amount);
}

QList<Change> changesOf(const HandModifiers& given)
{
    using enum Change::What;
    const WeaponModifiers& rolls = given.rolls;
    QList<Change> changes;
    const auto addReroll = [&](Reroll reroll, Change::What ones, Change::What failed) {
        if (reroll != Reroll::None)
            changes << Change::of(reroll == Reroll::Ones ? ones : failed);
    };
    addByHand(changes, Hit, rolls.hit);
    addByHand(changes, Wound, rolls.wound);
    addByHand(changes, Skill, rolls.skill);
    addByHand(changes, Attacks, given.attacks);
    addByHand(changes, Strength, given.strength);
    addByHand(changes, Ap, given.ap);
    addByHand(changes, Damage, rolls.damage);
    addReroll(rolls.rerollHits, RerollHitOnes, RerollHits);
    addReroll(rolls.rerollWounds, RerollWoundOnes, RerollWounds);
    addReroll(rolls.rerollDamage, RerollDamageOnes, RerollDamage);
    addByHand(changes, CriticalHitOn, rolls.criticalHitOn, 6);
    addByHand(changes, CriticalWoundOn, rolls.criticalWoundOn, 6);
    for (const QString& ability : {given.extraAbility, given.secondAbility}) {
        if (!ability.isEmpty())
            changes << Change::of(Ability, 0, ability);
    }
    return changes;
}

HeldRule ruleOf(const OwnModifiers& own, const Matchup& matchup, const QString& key)
{
    Effect effect{{}, changesOf(own.given)};
    const bool isWeapon = firstWith(matchup.available, own.owner, &CarriedWeapon::key) != nullptr;
    if (isWeapon)
        effect.weapons = {own.owner};
    else
        effect.reach = Reach::Model;
    HeldRule rule = HeldRule::of(key, Text::tr("By hand"), effect);
    const QList<Squad::Line>& lines = matchup.attacker.squad.lines();
    for (int line = 0; line < lines.size(); ++line) {
        if (!isWeapon && lines[line].profile.name == own.owner)
            rule.lines << line;
    }
    return rule;
}

} // namespace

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

Field ToughnessByHand::field()
{
    return Field::choice({}, {}, QList<Option>{{0, Text::tr("As usual")}} + numberOptions(1, 16));
}

OneOf weaponsAndModels(const Matchup& matchup)
{
    OneOf all = weaponNames(matchup);
    for (const Squad::Line& line : matchup.attacker.squad.lines()) {
        if (line.alive > 0 && !firstWith(all.options, line.profile.name, &Option::value))
            all.options << Option{line.profile.name, line.profile.name};
    }
    return all;
}

QList<HeldRule> rulesByHand(const AttackOptions& options)
{
    using enum Change::What;
    QList<Change> changes = changesOf(options.given);
    addByHand(changes, SetToughness, options.toughness);
    addByHand(changes, Invulnerable, options.invulnerable, impossible);
    addByHand(changes, FeelNoPain, options.feelNoPain, impossible);
    addByHand(changes, DamageReduction, options.damageReduction);
    addByHand(changes, HalveDamage, options.halvesDamage ? 1 : 0);
    QList<HeldRule> rules;
    if (!changes.isEmpty())
        rules << HeldRule::of(byHandKey, Text::tr("By hand"), {{}, changes});
    for (const OwnModifiers& own : options.own)
        rules << ruleOf(own, options.table(), byHandKey + QString::number(rules.size()));
    return rules;
}

} // namespace tableside::warhammer
