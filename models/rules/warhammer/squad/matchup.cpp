#include "rules/warhammer/squad/matchup.h"

#include "rules/warhammer/squad/arming.h"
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
    const QList<ConditionalSave> saves = matchup.defender.squad.conditionalSaves();
    for (const int index : matchup.defender.bareSaves) {
        if (options.savesOn.value(options.switches.indexOf(switchOf(saves[index], saves))))
            savesOn << index;
    }
    return Defence::of(matchup.defender.squad, matchup.edition, savesOn);
}

void useRolls(Weapon& weapon, const WeaponModifiers& given)
{
    weapon.rerollHits = std::max(weapon.rerollHits, given.rerollHits);
    weapon.rerollWounds = std::max(weapon.rerollWounds, given.rerollWounds);
    weapon.declinesLethalHits = weapon.declinesLethalHits || given.declinesLethalHits;
}

// Whether the name is the weapon's, or that of every model that carries it.
bool isAllOf(const QString& name, const CarriedWeapon& carried, const Squad& squad)
{
    const auto isNamed = [&](int line) { return squad.lines()[line].profile.name == name; };
    return carried.key == name ||
           (!carried.eachOnLine.isEmpty() && std::ranges::all_of(carried.eachOnLine.keys(), isNamed));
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

Fighter Fighter::of(const Squad& squad, const Edition& edition, const ArmyRules& rules, const QList<Squad>& friends)
{
    Fighter fighter{squad, combatantOf(squad, edition, rules, friends)};
    const QList<ConditionalSave> saves = squad.conditionalSaves();
    for (int index = 0; index < saves.size(); ++index) {
        if (!rules.covers(saves[index]))
            fighter.bareSaves << index;
    }
    return fighter;
}

Matchup Matchup::between(const Edition& edition, const Fighter& attacker, const Fighter& defender, bool isMelee)
{
    return {edition, attacker, defender, isMelee, carriedWeapons(attacker.squad, isMelee)};
}

bool Matchup::asksAbout(Fact fact) const
{
    const auto anyOf = [&](const Fighter& fighter, Role role) {
        return std::ranges::any_of(fighter.combatant.rules, [&](const HeldRule& rule) {
            return std::ranges::any_of(rule.reading.effects, [&](const Effect& effect) {
                return effect.role == role && (effect.needs + effect.forbids).contains(int(fact)) &&
                       effect.suitsAttacks(isMelee);
            });
        });
    };
    return anyOf(attacker, Role::Attacker) || anyOf(defender, Role::Target);
}

bool Matchup::mayGrant(const std::function<bool(const Abilities&)>& isWanted) const
{
    QStringList granted;
    for (const HeldRule& rule : isMelee ? QList<HeldRule>() : attacker.combatant.rules) {
        for (const Effect& effect : rule.reading.effects) {
            for (const Change& change :
                 isReached(attacker.combatant, rule, effect) ? effect.changes : QList<Change>()) {
                if (change.what == Change::What::Ability)
                    granted << change.words;
            }
        }
    }
    return isWanted(Abilities::read(granted));
}

QList<int> Matchup::saveSwitches() const
{
    const QList<ConditionalSave> saves = defender.squad.conditionalSaves();
    return filtered(defender.bareSaves, [&](int index) { return switchOf(saves[index], saves) == index; });
}

Text Matchup::switchLabel(int save) const
{
    const ConditionalSave rule = defender.squad.conditionalSaves()[save];
    std::array labels{Text::tr("%1: %2 invulnerable"), Text::tr("%1: FNP %2"), Text::tr("%1: FNP %2 on mortals")};
    return std::move(labels[size_t(rule.kind)]).with(rule.source, needText(rule.value));
}

QList<Field> Matchup::situationFields() const
{
    using Options = AttackOptions;
    return fieldsOf(Options{*this}, &Options::cover, &Options::halfRange, &Options::longRange, &Options::stationary,
                    &Options::movedLittle, &Options::charged, &Options::notVisible, &Options::spotter,
                    &Options::savesOn);
}

QList<Field> Matchup::modifierFields() const
{
    using Options = AttackOptions;
    QList<Field> fields = fieldsOf(Options{*this}, &Options::given, &Options::mortalWounds, &Options::toughness,
                                   &Options::invulnerable, &Options::feelNoPain, &Options::damageReduction,
                                   &Options::halvesDamage, &Options::overwatch, &Options::noPrecision);
    const Field declining =
        fields.takeAt(std::ranges::find(fields, QString("declineLethalHits"), &Field::key) - fields.begin());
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
    if (attacker.squad.models() == 0)
        return Text::tr("%1 has no model left.").with(attacker.squad.name());
    if (attacker.squad.weapons().isEmpty())
        return Text::tr("%1 has no weapon statistics in its list. Fill them in under Armies.")
            .with(attacker.squad.name());
    if (!available.isEmpty())
        return Text::tr("%1 has no weapon in use for this attack.").with(attacker.squad.name());
    return (isMelee ? Text::tr("%1 has no melee weapon.") : Text::tr("%1 has no ranged weapon."))
        .with(attacker.squad.name());
}

bool Matchup::isAboutTarget(const QString& key)
{
    static const QStringList keys{"cover",           "notVisible",  "invulnerable", "feelNoPain",
                                  "damageReduction", "halveDamage", "toughness"};
    return keys.contains(key) || key.startsWith(u"save");
}

Matchup::Prepared Matchup::prepare(const Reader& json, bool wantsChips) const
{
    const AttackOptions options = json.isEmpty() ? AttackOptions{*this} : read<AttackOptions>(json, *this);
    Defence defence = defenceWith(*this, options);
    Attack attack{standsAlone ? read<EditionSettings>(json.orElse(Reader({{"edition", edition.number}}))).edition()
                              : edition,
                  {},
                  std::move(defence.target),
                  {options.cover, options.halfRange, options.stationary, options.movedLittle, options.charged,
                   options.notVisible, options.spotter, options.overwatch, options.stealth, options.longRange}};
    attack.mortalWounds = options.mortalWounds;
    Combatant withTaps = attacker.combatant;
    withTaps.rules += rulesByHand(options);
    const Arming arming{attacker.squad,     available,     withTaps,
                        defender.combatant, defence.lines, {options.switchedOn, options.switchedOff}};
    Arming::Used used = options.weapons ? Arming::Used() : arming.bestUse(attack);
    for (const WeaponUsed& each : options.weapons.value_or(QList<WeaponUsed>()))
        used.emplace_back(each.weapon, each.count);
    Chips chips;
    arming.arm(attack, used, wantsChips ? &chips : nullptr, [&](Weapon& weapon, const CarriedWeapon& carried) {
        if (carried.strengthDice)
            weapon.strength = rolledStrength(carried, options);
    });
    // These say how the players use the rules, and so come after them.
    for (Weapon& weapon : attack.weapons) {
        useRolls(weapon, options.given.rolls);
        for (const OwnModifiers& own : options.own) {
            if (isAllOf(own.owner, carriedBehind(available, weapon), attacker.squad))
                useRolls(weapon, own.given.rolls);
        }
        weapon.abilities.precision = weapon.abilities.precision && !options.noPrecision;
    }
    return {std::move(attack), std::move(defence.lines), std::move(chips)};
}

Squad Matchup::defenderAfter(const Casualties& casualties, const Reader& options) const
{
    Squad after = defender.squad;
    const QList<QList<int>> lines = prepare(options).lines;
    for (int group = 0; group < lines.size(); ++group)
        after.takeWounds(casualties.lostBy(group), lines[group]);
    return after;
}

QJsonArray weaponsJson(const std::vector<Weapon>& weapons)
{
    return jsonArray(weapons, [](const Weapon& weapon) {
        return QJsonObject{{"name", weapon.name}, {"count", weapon.models}};
    });
}

} // namespace tableside::warhammer
