#include "rules/warhammer/squad/matchup.h"

#include "rules/core/prompt.h"
#include "rules/warhammer/attack/plan.h"
#include "rules/warhammer/squad/options.h"

namespace tableside::warhammer {
namespace {

qsizetype switchOf(const ConditionalSave& save, const QList<ConditionalSave>& saves)
{
    const auto rule = [](const ConditionalSave& each) { return std::tie(each.kind, each.value, each.source); };
    return std::ranges::find(saves, rule(save), rule) - saves.begin();
}

Defence defenceWith(const Matchup& matchup, const AttackOptions& options)
{
    QList<int> savesOn;
    const QList<ConditionalSave> saves = matchup.defender.conditionalSaves();
    for (int index = 0; index < saves.size(); ++index) {
        if (options.savesOn[options.switches.indexOf(switchOf(saves[index], saves))])
            savesOn << index;
    }
    Defence defence = Defence::of(matchup.defender, matchup.edition, savesOn);

    for (Group& group : defence.target.groups) {
        group.invulnerable = std::min(group.invulnerable, options.invulnerable);
        group.feelNoPain = std::min(group.feelNoPain, options.feelNoPain);
        group.damageReduction = options.damageReduction;
        group.halvesDamage = options.halvesDamage;
    }
    return defence;
}

// Each is a place among the weapons and a count.
QList<std::pair<int, int>> weaponsUsed(const Matchup& matchup, const AttackOptions& options, const Attack& attack)
{
    QList<std::pair<int, int>> used;
    for (const int count : options.weapons ? QList<int>() : bestCounts(matchup.attacker, matchup.available, attack))
        used.emplace_back(int(used.size()), count);
    for (const WeaponUsed& each : options.weapons.value_or(QList<WeaponUsed>()))
        used.emplace_back(each.weapon, each.count);
    return used;
}

int rolledStrength(const CarriedWeapon& carried, const AttackOptions& options)
{
    const Roll& dice = *carried.strengthDice;
    const int rolled = options.strengths.value(carried.key);
    if (rolled < dice.least() || rolled > dice.most())
        throw Refusal(Text::tr("Roll the %1 for Strength first, and give the result.").with(textOf(dice)))
            .within(carried.key);
    return rolled;
}

} // namespace

Matchup Matchup::between(const Edition& edition, const Squad& attacker, const Squad& defender, bool isMelee)
{
    return {
        edition, attacker, defender, isMelee, carriedWeapons(attacker, isMelee), false, 0, defender.allHave("Stealth")};
}

OneOf weaponNames(const Matchup& matchup)
{
    OneOf type;
    for (const CarriedWeapon& carried : matchup.available)
        type.options << Option{carried.key, carried.key};
    return type;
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

QList<int> Matchup::saveSwitches() const
{
    const QList<ConditionalSave> saves = defender.conditionalSaves();
    QList<int> places;
    for (int index = 0; index < saves.size(); ++index) {
        if (switchOf(saves[index], saves) == index)
            places << index;
    }
    return places;
}

Text Matchup::switchLabel(int save) const
{
    const ConditionalSave rule = defender.conditionalSaves()[save];
    std::array labels{Text::tr("%1: %2 invulnerable"), Text::tr("%1: FNP %2"), Text::tr("%1: FNP %2 on mortals")};
    return std::move(labels[size_t(rule.kind)]).with(rule.source, needText(rule.value));
}

QList<Field> Matchup::situationFields() const
{
    using Options = AttackOptions;
    return fieldsOf(Options{*this}, &Options::cover, &Options::halfRange, &Options::stationary, &Options::movedLittle,
                    &Options::charged, &Options::notVisible, &Options::spotter, &Options::savesOn);
}

QList<Field> Matchup::modifierFields() const
{
    using Options = AttackOptions;
    QList<Field> fields = fieldsOf(Options{*this}, &Options::modifiers, &Options::extraAbility, &Options::secondAbility,
                                   &Options::mortalWounds, &Options::attacks, &Options::strength, &Options::ap,
                                   &Options::invulnerable, &Options::feelNoPain, &Options::damageReduction,
                                   &Options::halvesDamage, &Options::overwatch, &Options::noPrecision);
    const Field declining = fields.takeAt(fieldsOf(Options{*this}, &Options::modifiers).size() - 1);
    if (edition.lethalHitsAreOptional)
        fields << declining;
    using Settings = EditionSettings;
    return standsAlone ? fields + fieldsOf(Settings{noContext, edition.number - 10}, &Settings::isLaunch,
                                           &Settings::damageOrder, &Settings::reducesDevastating,
                                           &Settings::leaderLendsToughness)
                       : fields;
}

Text Matchup::whyUnarmed() const
{
    if (attacker.models() == 0)
        return Text::tr("%1 has no model left.").with(attacker.name());
    if (attacker.weapons().isEmpty())
        return Text::tr("%1 has no weapon statistics in its list. Fill them in under Armies.").with(attacker.name());
    if (!available.isEmpty())
        return Text::tr("%1 has no weapon in use for this attack.").with(attacker.name());
    return (isMelee ? Text::tr("%1 has no melee weapon.") : Text::tr("%1 has no ranged weapon.")).with(attacker.name());
}

bool Matchup::isAboutTarget(const QString& key)
{
    static const QStringList keys{"cover",      "notVisible",      "invulnerable",
                                  "feelNoPain", "damageReduction", "halveDamage"};
    return keys.contains(key) || key.startsWith(u"save");
}

Matchup::Prepared Matchup::prepare(const Reader& json) const
{
    const AttackOptions options = json.isEmpty() ? AttackOptions{*this} : read<AttackOptions>(json, *this);
    Defence defence = defenceWith(*this, options);
    Attack attack{standsAlone ? read<EditionSettings>(json.orElse(Reader({{"edition", edition.number}}))).edition()
                              : edition,
                  {},
                  std::move(defence.target),
                  {options.cover, options.halfRange, options.stationary, options.movedLittle, options.charged,
                   options.notVisible, options.spotter, options.overwatch, options.stealth || hasStealth}};
    attack.mortalWounds = options.mortalWounds;
    QStringList extraAbilities{options.extraAbility, options.secondAbility};
    extraAbilities.removeAll(QString());

    for (const auto& [index, count] : weaponsUsed(*this, options, attack)) {
        if (count == 0)
            continue;
        Weapon& weapon = attack.weapons.emplace_back(aimedAt(available[index], count, attack.target, extraAbilities));
        if (available[index].strengthDice)
            weapon.strength = rolledStrength(available[index], options);
        options.modifiers.applyTo(weapon);
        const bool isExempt = weapon.abilities.pistol || (weapon.abilities.psychic && edition.psychicIgnoresPenalties);
        weapon.hitModifier += isExempt ? std::max(0, hitModifier) : hitModifier;
        weapon.strength = std::max(1, weapon.strength + options.strength);
        weapon.ap = std::max(0, weapon.ap + options.ap);
        if (!weapon.abilities.extraAttacks)
            weapon.attacks.bonus = std::max(weapon.attacks.isFixed() ? 1 : 0, weapon.attacks.bonus + options.attacks);
        weapon.abilities.precision = weapon.abilities.precision && !options.noPrecision;
    }
    attack.checkLimits();
    return {std::move(attack), std::move(defence.lines)};
}

Squad Matchup::defenderAfter(const Casualties& casualties, const Reader& options) const
{
    Squad after = defender;
    const QList<QList<int>> lines = prepare(options).lines;
    for (int group = 0; group < lines.size(); ++group)
        after.takeWounds(casualties.lostBy(group), lines[group]);
    return after;
}

QJsonArray weaponsJson(const std::vector<Weapon>& weapons)
{
    QJsonArray list;
    for (const Weapon& weapon : weapons)
        list << QJsonObject{{"name", weapon.name}, {"count", weapon.models}};
    return list;
}

} // namespace tableside::warhammer
