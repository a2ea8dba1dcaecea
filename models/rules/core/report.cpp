#include "rules/core/report.h"

#include <QMap>

namespace tableside {
namespace {

QJsonObject standingJson(QJsonObject json, const Standings& standings, const Standing& row)
{
    QJsonArray items;
    for (const ScoreItem& item : row.items)
        items << QJsonObject{{"label", item.label.toString()}, {"points", item.points}};
    json["out"] = row.isOut;
    json["score"] = row.isOut ? QJsonValue() : row.score;
    json["estimate"] = row.isOut ? QJsonValue() : row.bestGuess();
    json["scoreItems"] = items;
    for (int column = 0; column < standings.measures.size(); ++column)
        json[standings.measures[column].id] = standings.measures[column].isKnown ? row.values[column] : QJsonValue();
    return json;
}

QJsonArray promptsJson(const QList<Prompt>& prompts, const Players& players)
{
    return jsonArray(prompts, [&](const Prompt& prompt) { return prompt.toJson(players); });
}

} // namespace

QJsonObject report(const Play& play)
{
    const State& state = play.state();
    const Players& players = play.players();
    const Moment moment = state.moment();
    const Standings standings = state.standings();

    QJsonObject playersJson;
    for (const Standing& row : standings.rows)
        playersJson[players.name(row.seat)] = standingJson(state.reportOn(row.seat), standings, row);

    QJsonObject json{{"game", play.game().id},
                     {"round", moment.round},
                     {"phase", moment.phase.id},
                     {"finished", moment.isFinished},
                     {"entries", play.count()},
                     {"order", players.namesJson(standings.order)},
                     {"players", playersJson},
                     {"winners", players.namesJson(moment.isFinished ? standings.winners() : Seats())},
                     {"draw", moment.isFinished && standings.isDraw()},
                     {"ignoredFields", QJsonArray::fromStringList(pathsOf(play.strayKeys()))},
                     {"prompts", promptsJson(state.prompts(), players)},
                     {"forms", promptsJson(state.forms(), players)}};
    if (const std::optional<QJsonObject> advance = play.advance())
        json["advance"] = *advance;
    state.extendReport(json);
    return json;
}

Prompt finalResult(const State& state)
{
    const Standings standings = state.standings();
    const Seats winners = standings.winners();
    const Text names = state.players().names(winners);
    Prompt result{.id = "result",
                  .title = standings.isDraw() ? Text::tr("A draw") : Text::tr("Nobody wins"),
                  .text = Text::tr("The final score"),
                  .reminder = standings.tieBreak};
    if (!winners.isEmpty())
        result.title = (winners.size() == 1 ? Text::tr("%1 wins") : Text::tr("%1 share the win")).with(names);

    result.statement.headings = {Text::tr("Player"), Text::tr("Score")};
    for (const Seat seat : standings.ranking()) {
        const Standing& row = standings.rows[seat];
        Texts items;
        for (const ScoreItem& item : row.items)
            items << Text::tr("%1: %2").with(item.label, Text::signedNumber(item.points));
        result.statement.rows << Statement::Row{
            row.seat, {state.players().name(row.seat), row.isOut ? row.status : row.score}, Text::join(items, "  ·  ")};
    }
    return result;
}

QList<RoundStandings> standingsByRound(const Play& play)
{
    // Keyed by round, since an adjustment can send a play back to an earlier one.
    QMap<int, int> entriesByEndOfRound;
    entriesByEndOfRound[play.stateAfter(0)->moment().round - 1] = 0;
    for (int index = 0; index < play.count(); ++index)
        entriesByEndOfRound[play.steps()[index].moment.round] = index + 1;

    QList<RoundStandings> rounds;
    for (const auto [round, entries] : entriesByEndOfRound.asKeyValueRange())
        rounds << RoundStandings{round, play.stateAfter(entries)->standings()};
    return rounds;
}

} // namespace tableside
