#include "rules/core/result.h"

#include "rules/core/spelling.h"
#include "rules/core/turn_rules.h"

namespace tableside {

namespace {

// A play as it stood, with the table's result in place of the game's own.
class EndedState : public State
{
public:
    EndedState(StatePointer state, Standings standings)
        : m_state(std::move(state))
        , m_standings(std::move(standings))
    {
    }

    StatePointer apply(const Reader& entry, Referee& referee) const override
    {
        if (wordKey(entry["type"].toString()) != FinalScores::type)
            throw Refusal(gameIsOver());
        return endWithResult(m_state, entry, referee);
    }
    const State& beforeResult() const override { return *m_state; }
    Moment moment() const override { return {m_state->moment().round, {"finished", Text::tr("Game over")}, true}; }
    Standings standings() const override { return m_standings; }
    QList<Prompt> prompts() const override { return {}; }
    QList<Prompt> forms() const override { return {formOf(FinalScores{*this})}; }

    const Players& players() const override { return m_state->players(); }
    Agenda agenda() const override { return m_state->agenda(); }
    Prompt formFor(const QJsonObject& entry) const override { return m_state->formFor(entry); }
    Texts checklist() const override { return m_state->checklist(); }
    QJsonObject rememberedSetup() const override { return m_state->rememberedSetup(); }
    QJsonObject pinnedSetup() const override { return m_state->pinnedSetup(); }
    QMap<QString, Text> ruleValues() const override { return m_state->ruleValues(); }
    QList<RuleList> ruleLists() const override { return m_state->ruleLists(); }
    QString variant() const override { return m_state->variant(); }
    QString faction(Seat seat) const override { return m_state->faction(seat); }
    void extendReport(QJsonObject& report) const override { m_state->extendReport(report); }
    QJsonObject reportOn(Seat seat) const override { return m_state->reportOn(seat); }

private:
    StatePointer m_state;
    Standings m_standings;
};

} // namespace

Field Winners::field(Schema::Job /*job*/, const Value& given) const
{
    QList<Option> options = mapped(players.seats(), [this](Seat seat) {
        return Option{write({seat}), players.name(seat)};
    });
    if (given.json().toArray().size() > 1)
        options << Option{given.json(), valueText(given.json())};
    return Field::choice({}, {}, options);
}

QJsonValue FinalScores::scoresNow() const
{
    QJsonObject now;
    for (const Standing& row : table().standings().rows)
        now[table().players().name(row.seat)] = row.bestGuess();
    return now;
}

StatePointer endWithResult(const StatePointer& state, const Reader& entry, Referee& referee)
{
    const auto result = read<FinalScores>(entry, *state);
    const Players& players = state->players();
    Standings standings = state->standings();
    requireNumbersOf(standings.order, result.scores.keys(), players);
    Texts said;
    for (Standing& row : standings.rows) {
        // A form lists everyone, and so gives 0 to a player who is out.
        if (row.isOut && result.scores.value(row.seat) == 0)
            continue;
        const int score = result.scores[row.seat];
        if (score != row.bestGuess())
            row.items = {{Text::tr("Final score"), score}};
        row.score = score;
        row.estimate.reset();
        row.isOut = false;
        row.status = {};
        said << Text::tr("%1 %2").with(players.name(row.seat), score);
    }
    standings.leaders = standings.highestScorers();
    standings.tieBreak = standings.tiesAreDraws ? standings.tieBreak : Text::tr("Tied players share the win.");
    for (const Seat seat : result.winners) {
        if (!standings.leaders.contains(seat))
            referee.breach(Text::tr("%1 does not have the best score.").with(players.name(seat)));
    }
    if (!result.winners.isEmpty()) {
        standings.leaders = result.winners;
        standings.tieBreak = Text::tr("The table names %1 the winner.").with(players.names(result.winners));
    }
    referee.say(Text::tr("The result: %1").with(Text::join(said)));
    return std::make_shared<EndedState>(state, standings);
}

void requireNumbersOf(const Seats& wanted, const Seats& given, const Players& players)
{
    if (const Seats missing = filtered(wanted, [&](Seat seat) { return !given.contains(seat); }); !missing.isEmpty())
        throw Refusal(Text::tr("The numbers of %1 are missing.").with(players.names(missing)));
}

} // namespace tableside
