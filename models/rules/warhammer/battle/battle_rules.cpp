#include "rules/warhammer/battle/battle_rules.h"

#include "rules/core/spelling.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

using What = Change::What;

// Whether a switch asks for no more than that another rule is in force, as in "while the Great Hunt is active".
bool followsFrom(const Effect& effect, const Declaration& declared)
{
    static const QRegularExpression more(R"(\d|\b(and|or|once|not|within|instead)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString name = wordKey(declared.option.isEmpty() ? declared.name : declared.option);
    return effect.option.isEmpty() && effect.lasts == Lasts::Always && name.size() > 3 &&
           wordKey(effect.asks).contains(name) && !effect.asks.contains(more);
}

void addDeclared(QList<HeldRule>& rules, const Declaration& declared)
{
    static const QRegularExpression ofEachAttack(R"(\b(within|range|targets?|visible|while)\b)",
                                                 QRegularExpression::CaseInsensitiveOption);
    for (HeldRule& rule : rules) {
        const bool isDeclared = declared.switchId.startsWith(rule.key + u'.');
        if (isDeclared && declared.option.isEmpty())
            rule.declared << declared.switchId;
        else if (isDeclared)
            rule.declaredOption = declared.option;
        for (const Effect& effect : std::as_const(rule.reading.effects)) {
            // Picking an option does not answer what it asks anew of each attack.
            const bool isPicked =
                !effect.option.isEmpty() && effect.option == declared.option && !effect.asks.contains(ofEachAttack);
            if (isDeclared ? isPicked : followsFrom(effect, declared))
                rule.declared << rule.switchId(effect);
        }
    }
}

HeldRule stratagemRule(const Battle& battle, const Declaration& used)
{
    const QString key = stratagemKey(used.name);
    // Until the player gives it an effect, it is shown as not understood.
    return {key, {used.name}, battle.corrections.value(key, {{}, {}, true}), used.name, Text::tr("stratagem")};
}

QList<HeldRule> coreRulesOf(const Battle& battle, const Piece& piece, const Piece& foe)
{
    QList<HeldRule> rules;
    const auto nameOf = [&](Status granted) { return firstWith(battle.stratagems, granted, &Stratagem::grants)->name; };
    if (piece.is(Status::Smoked))
        rules << HeldRule::of("smokescreen", nameOf(Status::Smoked),
                              {{}, {Change::of(What::Cover), Change::of(What::Stealth)}, Role::Target});
    if (piece.is(Status::GoneToGround))
        rules << HeldRule::of("go-to-ground", nameOf(Status::GoneToGround),
                              {{}, {Change::of(What::Cover), Change::of(What::Invulnerable, 6)}, Role::Target});
    if (piece.is(Status::Challenging)) {
        HeldRule challenge = HeldRule::of(
            "epic-challenge", nameOf(Status::Challenging),
            {{}, {Change::of(What::Ability, 0, "Precision")}, Role::Attacker, Reach::Model, {int(Fact::Melee)}});
        for (int line = 0; line < piece.squad.lines().size(); ++line) {
            if (piece.squad.unit(piece.squad.lines()[line].unit).hasKeyword("Character"))
                challenge.lines << line;
        }
        if (!challenge.lines.isEmpty())
            rules << challenge;
    }
    const auto isTangled = [](const Piece& each) { return each.isEngaged() && each.squad.isMonsterOrVehicle(); };
    if (isTangled(piece) || isTangled(foe)) {
        Effect penalty{{}, {Change::of(What::Hit, -1)}};
        penalty.forbids = {int(Fact::Melee)};
        penalty.notWeapons = {"Pistol"};
        rules << HeldRule::of("engaged", Text::tr("Engaged Monster or Vehicle"), penalty);
    }
    return rules;
}

// Lists every ability that could be corrected.
QList<Ability> correctable(const Battle& battle)
{
    QList<Ability> all;
    for (const Side& side : battle.sides)
        all += side.army ? side.army->allAbilities() : QList<Ability>();
    for (const Stratagem& stratagem : battle.stratagems) {
        if (stratagem.owner)
            all << Ability{stratagem.id};
    }
    return all;
}

} // namespace

Fighter fighterIn(const Battle& battle, const Piece& piece, const Piece* foe)
{
    const ArmyRules& rules = battle.sides[piece.owner].rules;
    QList<Squad> friends;
    for (const Piece& other : battle.pieces) {
        if (battle.readings && other.owner == piece.owner && other.isOnTable())
            friends << other.squad;
    }
    Fighter fighter = Fighter::of(piece.squad, battle.edition, rules, friends);
    Combatant& unit = fighter.combatant;
    unit.isShocked = piece.is(Status::Shocked);
    unit.isOnMarker = !piece.inRange.isEmpty();
    QList<Declaration> inForce;
    for (const Declaration& each : battle.declarations) {
        if (each.player != piece.owner || each.awaits != Declaration::Awaits::Nothing ||
            !(each.unit.isEmpty() || each.unit == piece.id) ||
            !(each.enemy.isEmpty() || (foe && each.enemy == foe->id)))
            continue;
        if (each.isStratagem)
            unit.rules << stratagemRule(battle, each);
        else
            inForce << each;
    }
    for (const Declaration& each : std::as_const(inForce))
        addDeclared(unit.rules, each);
    if (foe)
        unit.rules += coreRulesOf(battle, piece, *foe);
    return fighter;
}

QList<QList<Change>> standingChangesOf(const Battle& battle, const Piece& piece, Role role)
{
    QList<QList<Change>> changes(piece.squad.lines().size());
    if (!battle.readings)
        return changes;
    const Combatant unit = fighterIn(battle, piece).combatant;
    for (int line = 0; line < changes.size(); ++line)
        changes[line] = standingChanges(unit, role, line);
    return changes;
}

void updateArmyRules(Battle& battle)
{
    for (Side& side : battle.sides) {
        if (side.army && battle.readings)
            side.rules = ArmyRules(*side.army, *battle.readings);
    }
}

QString RuleKey::read(const Value& given) const
{
    const QString wanted = given.toString();
    const QList<Ability> all = correctable(battle);
    const Ability* found = firstWith(all, wanted, textKey);
    if (!found)
        found = firstNamed(all, wanted);
    if (!found)
        given.refuse(Text::tr("No unit or army here has the rule “%1”.").with(excerpt(wanted)));
    return textKey(*found);
}

Field RuleKey::field() const
{
    Field choice = Field::choice({}, {}, {});
    for (const Ability& ability : correctable(battle)) {
        if (const QString key = isCoreRule(ability) ? QString() : textKey(ability);
            !key.isEmpty() && !choice.optionFor(key))
            choice.options << Option{key, ability.name};
    }
    choice.initial = choice.options.value(0).value;
    return choice;
}

QString ruleName(const Battle& battle, const QString& key)
{
    const QList<Ability> all = correctable(battle);
    return firstWith(all, key, textKey)->name;
}

void CorrectReading::apply(Battle& battle, Referee& referee) const
{
    reading.check();
    battle.corrections[key] = reading;
    if (!battle.readings)
        battle.readings.emplace();
    battle.readings->insert(key, reading);
    // The switches of the old reading may mean something else in the new one.
    battle.declarations.removeIf([&](const Declaration& each) { return each.switchId.startsWith(key); });
    updateArmyRules(battle);
    referee.say(Text::tr("The reading of %1 is corrected").with(ruleName(battle, key)));
}

} // namespace tableside::warhammer
