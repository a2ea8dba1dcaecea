#include "phones/phone_view.h"

#include "presenters/seat_rights.h"
#include "rules/core/report.h"

namespace tableside {
namespace {

Text outcomeText(const Referee& outcome)
{
    return Text::join(Texts{Text::tr("%1.").with(outcome.summary())} + outcome.notes(), " ");
}

} // namespace

QJsonObject tableView(const OpenPlay& open, const Seating& seating)
{
    const Play& play = open.play();
    const QList<Prompt>& prompts = open.prompts();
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
        for (int index = 0; const int value : standing.values)
            cells << (standings.measures[index++].isKnown ? Text(value).toString() : QStringLiteral("–"));
        cells << (standing.isOut ? QStringLiteral("–")
                                 : (standing.estimate ? "≈\u202f" : "") + Text(standing.bestGuess()).toString());
        rows << QJsonObject{{"seat", seat},
                            {"name", play.players().name(seat)},
                            {"colour", play.players()[seat].colour},
                            {"status", standing.status.toString()},
                            {"cells", cells}};
    }
    const Prompt now = prompts.isEmpty() ? finalResult(state) : prompts.front();
    const Seats taken = filtered(play.players().seats(), [&](Seat seat) { return seating.isTaken(seat); });
    return {{"type", "view"},
            {"revision", open.revision()},
            {"taken", jsonArray(taken, std::identity())},
            {"title", Text::join({state.agenda().round, state.moment().phase.name}, " · ").toString()},
            {"due", (now.player ? Text::tr("%1’s turn").with(play.players().name(*now.player)) : now.title).toString()},
            {"last", play.count() > 0 ? outcomeText(play.steps().back().outcome).toString() : QString()},
            {"headings", headings},
            {"rows", rows}};
}

QJsonObject seatView(const OpenPlay& open, const Seating& seating, std::optional<Seat> seat)
{
    const Players& players = open.play().players();
    return {{"seat", seat ? *seat : QJsonValue()},
            {"key", seat ? seating.keyOf(*seat) : QString()},
            {"prompts", jsonArray(promptsFor(seat, open.prompts(), players),
                                  [&](const Prompt& prompt) { return prompt.toJson(players); })},
            {"outlook", seat ? open.state().outlook(*seat).toString() : QString()}};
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
