#include "rules/other/game.h"

#include "rules/core/spelling.h"
#include "rules/core/state_of.h"

namespace tableside::other {

namespace {

constexpr int mostPlayers = playerColours.size();
constexpr Number anyPoints{-Referee::largestNumber, Referee::largestNumber};

enum class Phase { Scoring };
constexpr std::array phaseIds{"scoring"};

Text nameOf(Phase /*phase*/)
{
    return Text::tr("Score");
}

struct Sheet {
    Players players;
    QString title;
    bool lowWins = false;
    QList<int> scores; // These go by seat.
    int round = 1;
    Phase phase = Phase::Scoring;

    void add(Seat seat, int points, const Text& reason, Referee& referee)
    {
        referee.add(seat, "score", scores[seat], points, reason);
    }
};

struct Setup : Fields<> {
    Players players = required(&players, "players", {}, PlayerList{1, mostPlayers}, hidden);
    QString title = defaulted(&title, "title", Text::tr("Title"), Words{200});
    bool lowWins = optional(&lowWins, "lowWins", Text::tr("The lowest score wins"), Flag());
};

struct AddRound : Fields<Sheet> {
    static inline const EntryType type{"round", Text::tr("A round’s points")};

    QMap<Seat, int> points = required(&points, "points", {}, MapOf{PlayerName{table().players}, anyPoints});

    void apply(Sheet& sheet, Referee& referee) const
    {
        const Text round = Text::tr("Round %1").with(sheet.round++);
        Texts gains;
        for (const auto [seat, gain] : points.asKeyValueRange()) {
            sheet.add(seat, gain, round, referee);
            gains << Text::tr("%1 %2").with(sheet.players.name(seat), Text::signedNumber(gain));
        }
        referee.say(Text::tr("%1: %2").with(round, Text::join(gains)));
    }
};

struct AddPoints : Fields<Sheet> {
    static inline const EntryType type{"points", Text::tr("One player’s points")};

    Seat player = required(&player, "player", Text::tr("Player"), PlayerName{table().players});
    int points = required(&points, "points", Text::tr("Points", "scored"), anyPoints);

    void apply(Sheet& sheet, Referee& referee) const
    {
        sheet.add(player, points, Text::tr("Points", "scored"), referee);
        referee.say(Text::tr("%1: %2").with(sheet.players.name(player), Text::signedNumber(points)));
    }
};

struct AdjustScore : Adjustment<AdjustScore, Fields<Sheet>> {
    enum class What { Score };
    static OneOf parts() { return {{{"score", Text::tr("Score")}}}; }

    Seat player = required(&player, "player", Text::tr("Player"), PlayerName{table().players});
    What what = partSet(&what);
    int value = required(&value, "value", title(), anyPoints);
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());

    void apply(Sheet& sheet, Referee& referee) const
    {
        sheet.add(player, value - sheet.scores[player], adjustmentReason(reason), referee);
        referee.sayAdjusted(Text::tr("%1: %2").with(sheet.players.name(player), title()), value, reason);
    }
};

Sheet setUpSheet(const Reader& json, Referee& /*referee*/)
{
    const auto setup = read<Setup>(json);
    QString title = setup.title.simplified();
    title.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return {setup.players, title, setup.lowWins, QList<int>(setup.players.count())};
}

class SheetState : public StateOf<SheetState, Sheet, phaseIds, AddRound, AddPoints, AdjustScore>
{
public:
    using StateOf::StateOf;

    Moment moment() const override { return {table().round, labelOf(Phase::Scoring)}; }
    Agenda agenda() const override
    {
        return {table().title, Text::tr("Round %1").with(table().round), {labelOf(Phase::Scoring)}};
    }
    Texts checklist() const override { return {whoWins()}; }
    QString variant() const override { return table().title; }
    // The statistics read this from the stored setup.
    QJsonObject pinnedSetup() const override { return {{"lowWins", table().lowWins}}; }
    void extendReport(QJsonObject& report) const override { report["title"] = table().title; }

    Standings standings() const override
    {
        Standings standings{.order = players().seats(), .tieBreak = whoWins(), .lowWins = table().lowWins};
        for (const Seat seat : players().seats()) {
            const int score = table().scores[seat];
            standings.rows << Standing{.seat = seat, .score = score, .items = {{Text::tr("Points", "scored"), score}}};
        }
        standings.leaders = standings.highestScorers();
        return standings;
    }

    QList<Prompt> prompts() const override
    {
        Prompt round = formOf(AddRound{table()});
        round.text = Text::tr("What does each player score in round %1?").with(table().round);
        round.reminder = whoWins();
        round.likely = noneLikely;
        FinalScores result{*this};
        for (const Seat seat : players().seats())
            result.scores[seat] = table().scores[seat];
        round.choices << Choice{.label = Text::tr("End the game"),
                                .result = Text::tr("with the scores so far"),
                                .entry = entryOf(result),
                                .key = endKey,
                                .isForHost = true};
        return {round, formOf(AddPoints{table()})};
    }

private:
    Text whoWins() const
    {
        return table().lowWins ? Text::tr("The lowest score wins.") : Text::tr("The highest score wins.");
    }
};

} // namespace

Game game()
{
    return {"other",
            Text::tr("Another game"),
            1,
            mostPlayers,
            2,
            SheetState::start<setUpSheet>,
            [](const Reader& setup) { return describe<Setup>(setup); },
            {"title", "lowWins"}};
}

} // namespace tableside::other
