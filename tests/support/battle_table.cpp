#include "support/battle_table.h"
#include "files/input.h"
#include "journal/database.h"
#include "rules/warhammer/battle/attacks.h"
#include "rules/warhammer/game.h"
#include "support/suite.h"

namespace tableside {
namespace {

// An edit may give an ability together with its text, which an army keeps in a list of its own.
QJsonObject withTextsApart(QJsonObject unit)
{
    QJsonArray names = unit["abilities"].toArray();
    QJsonObject texts = unit["abilityTexts"].toObject();
    for (QJsonValueRef ability : names) {
        if (const QJsonObject whole = ability.toObject(); !whole.isEmpty()) {
            texts[whole["name"].toString()] = whole["text"];
            ability = whole["name"];
        }
    }
    return merged(unit, {{"abilities", names}, {"abilityTexts", texts}});
}

QJsonObject sampleArmy(int number, int copies, const QJsonObject& edits)
{
    QJsonObject army = fromFile(QString(":/armies/sample-%1.json").arg(number), parseObject);
    QJsonArray units = army["units"].toArray();
    for (int copy = 1; copy < copies; ++copy) {
        for (const QJsonValue each : army["units"].toArray()) {
            QJsonObject unit = each.toObject();
            unit.remove("leads");
            unit.remove("leadsUnit");
            units << unit;
        }
    }
    for (QJsonValueRef unit : units)
        unit = withTextsApart(merged(unit.toObject(), edits[unit.toObject()["name"].toString()].toObject()));
    army["units"] = units;
    return merged(army, edits[number == 1 ? "Red" : "Blue"].toObject());
}

} // namespace

TestTable newBattle(const QString& more, int copies)
{
    static const Game game = warhammer::game();
    QJsonObject setup = json(u'{' + more + u'}');
    const QJsonObject edits = setup.take("edits").toObject();
    const QJsonObject armies{{"Red", sampleArmy(1, copies, edits)}, {"Blue", sampleArmy(2, copies, edits)}};
    return TestTable(Play(game, merged(setup, {{"players", QJsonArray{"Red", "Blue"}}, {"armies", armies}})));
}

TestTable battleAt(const QString& phase, const QString& more, int round)
{
    return newBattle(QString("'start': {'round': %1, 'phase': '%2', 'players': {'Red': {'cp': 3}, 'Blue': {'cp': 3}}}")
                         .arg(round)
                         .arg(phase) +
                     (more.isEmpty() ? "" : ", " + more));
}

QString samplePack()
{
    return "'pack': " + toStored(fromFile(":/missions/sample.json", parseObject));
}

QString richRules()
{
    const auto rule = [](const QString& name, const QString& text) {
        return "{'name': '" + name + "', 'text': '" + text + "'}";
    };
    const auto has = [](const QString& unit, const QStringList& rules) {
        return "'" + unit + "': {'abilities': [" + rules.join(u',') + "]}";
    };
    const QStringList edits{
        "'Red': {'rules': [" +
            rule("Lantern Oath", "At the start of your Command phase, select one enemy unit. Until the start of your "
                                 "next Command phase, each time a model from your army makes an attack that targets "
                                 "that enemy unit, you can re-roll the Hit roll.") +
            "]}",
        "'Blue': {'rules': [" +
            rule("High Tide", "Once per battle, at the start of the battle round, you can use this ability. If you do, "
                              "until the end of the battle round, add 1 to the Strength characteristic of melee "
                              "weapons equipped by models from your army.") +
            "]}",
        has("Beacon Marshal",
            {"'Leader'",
             rule("Signal Fire", "While this model is leading a unit, each time a model in that unit makes an attack, "
                                 "add 1 to the Hit roll."),
             rule("Bright Edge", "Add 2 to the Strength characteristic of melee weapons equipped by the bearer."),
             rule("Wick Ward", "The bearer has the Feel No Pain 4+ ability.")}),
        has("Lamplighters",
            {rule("Close Work", "Each time a model in this unit makes a ranged attack that targets the closest "
                                "eligible target, re-roll a Wound roll of 1."),
             rule("Odd Lamp", "Swap the Strength and Damage characteristics of each weapon in this unit.")}),
        has("Cinder Divers",
            {rule("Last Spark",
                  "Once per battle, in your Shooting phase, this unit can use this ability. If it does, until the end "
                  "of the phase, ranged weapons equipped by models in this unit have the [LETHAL HITS] ability.")}),
        has("Tinderbox Carrier", {rule("Warm Glow (Aura)", "While a friendly INFANTRY unit is within 6” of this model, "
                                                           "models in that unit have the Benefit of Cover.")}),
        has("Reed Witch", {"'Leader'", rule("Fen Charm", "While this model is leading a unit, models in that unit have "
                                                         "the Feel No Pain 5+ ability against mortal wounds.")}),
        has("Fenback Colossus",
            {rule("Damaged",
                  "While this model has 1-4 wounds remaining, subtract 3 from its Objective Control characteristic and "
                  "each time this model makes an attack, subtract 1 from the Hit roll.")})};
    return "'edits': {" + edits.join(u',') + u'}';
}

warhammer::Attack attackOf(TestTable& table, const QString& unit, const QString& target, const QString& options)
{
    const warhammer::Battle& battle = warhammer::battleOf(table.play().state());
    const QJsonObject entry{{"unit", unit}, {"target", target}, {"options", json(options)}};
    return preparedAttack(read<warhammer::MakeAttack>(Reader(entry), battle)).value().attack;
}

} // namespace tableside
