#include "support/battle_table.h"
#include "rules/warhammer/battle/attacks.h"

#include "files/input.h"
#include "rules/warhammer/game.h"
#include "support/suite.h"

namespace tableside {
namespace {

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
        unit = merged(unit.toObject(), edits[unit.toObject()["name"].toString()].toObject());
    army["units"] = units;
    return army;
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

warhammer::Attack attackOf(TestTable& table, const QString& unit, const QString& target)
{
    const warhammer::Battle& battle = warhammer::battleOf(table.play().state());
    return preparedAttack(warhammer::MakeAttack{battle, unit, target}).value().attack;
}

} // namespace tableside
