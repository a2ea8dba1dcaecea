#include "support/battle_table.h"

#include "files/input.h"
#include "rules/warhammer/game.h"
#include "support/suite.h"

namespace tableside {
namespace {

QJsonObject sampleArmy(int number, int copies)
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
    army["units"] = units;
    return army;
}

} // namespace

TestTable newBattle(const QString& more, int copies)
{
    static const Game game = warhammer::game();
    const QJsonObject armies{{"Red", sampleArmy(1, copies)}, {"Blue", sampleArmy(2, copies)}};
    return TestTable(
        Play(game, merged(json(u'{' + more + u'}'), {{"players", QJsonArray{"Red", "Blue"}}, {"armies", armies}})));
}

TestTable battleAt(const QString& phase, const QString& more, int round)
{
    return newBattle(QString("'start': {'round': %1, 'phase': '%2', 'players': {'Red': {'cp': 3}, 'Blue': {'cp': 3}}}")
                         .arg(round)
                         .arg(phase) +
                     (more.isEmpty() ? "" : ", " + more));
}

} // namespace tableside
