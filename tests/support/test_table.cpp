#include "support/test_table.h"

#include "files/input.h"
#include "rules/core/report.h"
#include "rules/games.h"
#include "support/suite.h"

#include <numeric>

namespace tableside {

TestTable::TestTable(const char* game, const QStringList& players, const QString& setup)
    : m_play(gameNamed(Value(game, "game")), merged(json(setup), {{"players", QJsonArray::fromStringList(players)}}))
{
}

TestTable::TestTable(Play play)
    : m_play(std::move(play))
{
}

TestTable& TestTable::send(const QJsonObject& entry)
{
    m_play.append(entry);
    if (const QString broken = brokenInvariant(m_play); !broken.isEmpty())
        QTest::qFail(qPrintable(broken), __FILE__, __LINE__);
    return *this;
}

TestTable& TestTable::by(const QString& player, const char* type, const QString& fields)
{
    QJsonObject entry = merged(json(u'{' + fields + u'}'), {{"type", type}});
    if (!player.isEmpty())
        entry["player"] = player;
    return send(entry);
}

TestTable& TestTable::adjust(const QString& player, const char* field, const QJsonValue& value)
{
    return send({{"type", "adjust"},
                 {player.isEmpty() ? "target" : "player", player.isEmpty() ? "game" : player},
                 {"field", field},
                 {"value", value}});
}

TestTable& TestTable::advanceTo(const QString& phase)
{
    while (this->phase() != phase)
        send(m_play.advance().value());
    return *this;
}

QJsonValue TestTable::at(const QString& path) const
{
    QJsonValue value = report(m_play);
    for (const QString& step : path.split(u'.'))
        value = value.isArray() ? value[step.toInt()] : value[step];
    return value;
}

QString brokenInvariant(const Play& play)
{
    QMap<std::pair<Seat, QByteArray>, int> sums;
    const auto sum = [&](const QList<LedgerLine>& lines) {
        for (const LedgerLine& line : lines)
            sums[{line.seat, line.field}] += line.after - line.before;
    };
    sum(play.openingLedger());
    for (const Step& step : play.steps())
        sum(step.outcome.ledger());

    const Standings standings = play.state().standings();
    for (const Standing& row : standings.rows) {
        const QString& name = play.players().name(row.seat);
        for (int index = 0; index < standings.measures.size(); ++index) {
            if (sums[{row.seat, standings.measures[index].id}] != row.values[index])
                return "The ledger does not sum to the " + QString(standings.measures[index].id) + " of " + name;
        }
        const auto add = [](int total, const ScoreItem& item) { return total + item.points; };
        if (std::accumulate(row.items.begin(), row.items.end(), 0, add) != row.bestGuess())
            return "The items do not sum to the score of " + name;
    }
    return {};
}

QString faultOfCase(const QString& file)
{
    const QJsonObject given = fromFile(file, parseObject);
    const Record record = Record::fromJson(given["record"].toObject());
    QString fault;
    if (const int at = given["refusedAt"].toInt();
        at > 0 && !refusalOf([&] { record.replay(); }).startsWith(QString("entry %1:").arg(at)))
        fault = file + " is not refused there";
    for (const QJsonValue expected : given["expect"].toArray())
        fault += firstMismatch(report(record.replay(expected["after"].toInt())), expected["state"], 0, file);
    return fault;
}

} // namespace tableside
