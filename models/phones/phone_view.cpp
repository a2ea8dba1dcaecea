#include "phones/phone_view.h"

#include "rules/core/report.h"

namespace tableside {
namespace {

Text outcomeText(const Referee& outcome)
{
    return Text::join(Texts{Text::tr("%1.").with(outcome.summary())} + outcome.notes(), " ");
}

} // namespace

QJsonObject pageWords()
{
    return {{"choose", Text::tr("Who are you?").toString()}, {"watch", Text::tr("Just watch").toString()},
            {"leave", Text::tr("Change seat").toString()},   {"confirm", Text::tr("Confirm").toString()},
            {"roll", Text::tr("Roll for us").toString()},    {"offline", Text::tr("Reconnecting…").toString()}};
}

QJsonObject tableView(const Play& play, const QList<Prompt>& prompts)
{
    const State& state = play.state();
    const Standings standings = state.standings();
    QJsonArray headings{QString()};
    for (const Measure& measure : standings.measures)
        headings << measure.label.toString();
    headings << Text::tr("Score").toString();
    QJsonArray rows;
    for (const Seat seat : standings.everyone()) {
        const Standing& standing = standings.rows[seat];
        QJsonArray cells;
        for (const int value : standing.values)
            cells << Text(value).toString();
        cells << (standing.isOut ? QStringLiteral("–")
                                 : (standing.estimate ? "≈\u202f" : "") + Text(standing.bestGuess()).toString());
        rows << QJsonObject{{"seat", seat},
                            {"name", play.players().name(seat)},
                            {"colour", play.players()[seat].colour},
                            {"status", standing.status.toString()},
                            {"cells", cells}};
    }
    const Prompt now = prompts.isEmpty() ? finalResult(state) : prompts.front();
    return {{"title", Text::join({state.agenda().round, state.moment().phase.name}, " · ").toString()},
            {"due", (now.player ? Text::tr("%1’s turn").with(play.players().name(*now.player)) : now.title).toString()},
            {"last", play.count() > 0 ? outcomeText(play.steps().back().outcome).toString() : QString()},
            {"headings", headings},
            {"rows", rows}};
}

Text previewOf(const Play& play, Seat seat, const QJsonObject& entry)
{
    try {
        const Play::Trial trial = play.check(entry);
        return Text::join({outcomeText(trial.step.outcome), trial.state->outlook(seat)}, " ");
    } catch (const Refusal& refusal) {
        return refusal.cause();
    }
}

} // namespace tableside
