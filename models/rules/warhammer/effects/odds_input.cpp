#include "rules/warhammer/effects/odds_input.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/effects/apply.h"
#include "rules/warhammer/effects/readings.h"

namespace tableside::warhammer {
namespace {

constexpr int mostAbilities = 100;

struct GivenAbility : Fields<> {
    QString name = optional(&name, "name", {}, Words());
    QString text = optional(&text, "text", {}, Words{100'000});
};

// A bare name stands for a core rule, such as "Stealth".
struct AbilityOrName : Unread {
    static Ability read(const Value& value)
    {
        if (value.json().isString())
            return {value.toString()};
        const auto given = tableside::read<GivenAbility>(value.toObject());
        return {given.name, given.text};
    }
    static QJsonValue write(const Ability& ability) { return ability.name; }
};

struct GivenUnit : Fields<> {
    QList<Ability> abilities = optional(&abilities, "abilities", {}, ListOf{AbilityOrName(), mostAbilities});
    bool isLed = optional(&isLed, "led", {}, Flag());
    bool isBelowStarting = optional(&isBelowStarting, "belowStarting", {}, Flag());
    bool isBelowHalf = optional(&isBelowHalf, "belowHalf", {}, Flag());
    bool isShocked = optional(&isShocked, "battleShocked", {}, Flag());
};

Combatant combatantFrom(const Reader& fields)
{
    const auto given = read<GivenUnit>(fields);
    Combatant unit{.keywords = readWords(fields["keywords"]),
                   .isLed = given.isLed,
                   .isBelowStarting = given.isBelowStarting || given.isBelowHalf,
                   .isBelowHalf = given.isBelowHalf,
                   .isShocked = given.isShocked};
    for (const Ability& ability : given.abilities)
        unit.rules << HeldRule{textKey(ability), ability, readingOfBareAbility(ability), ability.name};
    return unit;
}

Switches switchesFrom(const Value& given)
{
    if (given.json().isString()) {
        if (wordKey(given.toString()) != u"all")
            given.refuseAsNot(Text::tr("“all”, or a list of the ids of effects"));
        return {.areAllOn = true};
    }
    return {given ? ListOf{Words(), 1000}.read(given) : QStringList()};
}

} // namespace

OddsInput OddsInput::read(const Reader& fields)
{
    const Reader attackerFields = fields["attacker"].toOptionalObject();
    Combatant attacker = combatantFrom(attackerFields);
    attacker.woundsLeft = attackerFields["woundsLeft"].toInt(1, 100'000, attacker.woundsLeft);
    attackerFields.allow({"name"});
    Combatant target = combatantFrom(fields["target"].toObject());
    const Value switchesGiven = fields["switches"];
    const Switches switches = switchesFrom(switchesGiven);

    OddsInput input{Attack::read(fields)};
    target.woundsLeft = input.attack.target.woundsLeft();
    applyEffects(input.attack, {attacker, target}, switches, &input.chips);
    for (const QString& id : switches.on) {
        if (!firstWith(input.chips, id, &Chip::id))
            switchesGiven.refuse(Text::tr("No effect has the id “%1”.").with(excerpt(id)));
    }
    input.attack.checkLimits();
    return input;
}

} // namespace tableside::warhammer
