#include "rules/warhammer/battle/score.h"

#include "rules/core/result.h"
#include "rules/core/turn_rules.h"
#include "rules/warhammer/battle/objectives.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

// Each is a running total and its cap. The first is the one in the standings.
QList<std::pair<int*, int>> capsOn(Side& side, const Mission& mission, ScoreKind kind, int round)
{
    if (kind == ScoreKind::Primary)
        return {{&side.primary, mission.caps.primary}, {&side.primaryByRound[round - 1], mission.caps.primaryRound}};
    if (kind == ScoreKind::Painted)
        return {{&side.painted, mission.caps.painted}};
    QList<std::pair<int*, int>> caps{{&side.secondary, mission.caps.secondary},
                                     {&side.secondaryByRound[round - 1], mission.caps.secondaryRound}};
    if (kind != ScoreKind::Secondary)
        caps.emplace_back(kind == ScoreKind::FirstFixed ? &side.firstFixed : &side.secondFixed, mission.caps.fixedCard);
    return caps;
}

int withinCaps(const QList<std::pair<int*, int>>& caps, int points)
{
    for (const auto& [total, cap] : caps)
        points = cap > 0 ? std::clamp(cap - *total, 0, points) : points;
    return points;
}

bool isTabled(const Battle& battle, Seat player)
{
    return !battle.mission.isMatched() && battle.sides[player].hasArmy() &&
           std::ranges::none_of(battle.piecesOf(player), &Piece::isAlive);
}

// Each card that has scored is an item, and what was typed in or adjusted makes up the rest.
QList<ScoreItem> scoreItemsOf(const Battle& battle, const Side& side)
{
    QList<ScoreItem> items;
    for (const bool isPrimary : {true, false}) {
        const Text kind = nameOf(isPrimary ? ScoreKind::Primary : ScoreKind::Secondary);
        int rest = isPrimary ? side.primary : side.secondary;
        for (const int card : side.hand.points.isEmpty() ? QList<int>() : battle.mission.pack->placesOf(isPrimary)) {
            items << ScoreItem{battle.mission.pack->cards[card].name,
                               side.hand.pointsWhere([&](const Hand::Scoring& each) { return each.card == card; }),
                               kind};
            rest -= items.back().points;
        }
        items << ScoreItem{kind, rest};
    }
    return items << ScoreItem{Text::tr("Painted army"), side.painted} << ScoreItem{Text::tr("Set by hand"), side.bonus};
}

// These are the points before the mission's caps cut them.
int markerPoints(const Battle& battle)
{
    const Mission::Kind kind = battle.mission.kind;
    const bool scoresAtTheEnd =
        kind == Mission::Kind::TakeAndHold && battle.round == lastRound && battle.active != battle.first;
    if (kind == Mission::Kind::Matched || battle.round < 2 ||
        battle.phase != (scoresAtTheEnd ? Phase::Fight : Phase::Command))
        return 0;
    const int held = int(markersHeldBy(battle, battle.active).size());
    return std::min(3, held) * (kind == Mission::Kind::OnlyWar ? 1 : 5);
}

} // namespace

Text nameOf(ScoreKind kind)
{
    return std::array{Text::tr("Primary"), Text::tr("Secondary"), Text::tr("Fixed card 1"), Text::tr("Fixed card 2"),
                      Text::tr("Painted army")}[size_t(kind)];
}

int addPoints(Battle& battle, Seat player, ScoreKind kind, int round, int points, const Text& reason, Referee& referee)
{
    const auto caps = capsOn(battle.sides[player], battle.mission, kind, round);
    const int kept = withinCaps(caps, points);
    if (kept < points)
        referee.note(Text::tr("%1 VP over the cap are lost.").with(points - kept));
    referee.add(player,
                kind == ScoreKind::Primary   ? "primary"
                : kind == ScoreKind::Painted ? "painted"
                                             : "secondary",
                *caps.front().first, kept, reason);
    for (const auto& [total, cap] : caps.sliced(1))
        *total += kept;
    return kept;
}

int pointsWithinCaps(const Battle& battle, Seat player, ScoreKind kind, int points)
{
    Side side = battle.sides[player];
    return withinCaps(capsOn(side, battle.mission, kind, battle.round), points);
}

int pointsDue(const Battle& battle)
{
    return pointsWithinCaps(battle, battle.active, ScoreKind::Primary, markerPoints(battle));
}

void scoreMarkers(Battle& battle, Referee& referee)
{
    if (const int points = markerPoints(battle); points > 0) {
        referee.note(Text::tr("%1 scores %2 VP.").with(battle.name(battle.active), pointsDue(battle)));
        addPoints(battle, battle.active, ScoreKind::Primary, battle.round, points,
                  Text::tr("%n marker(s) held", "", int(markersHeldBy(battle, battle.active).size())), referee);
    }
}

void Score::apply(Battle& battle, Referee& referee) const
{
    if (round > battle.round)
        referee.breach(Text::tr("Round %1 has not begun.").with(round));
    const int kept = addPoints(battle, player, kind, round, points, nameOf(kind), referee);
    referee.say(Text::tr("%1 scores %2 VP (%3)").with(battle.name(player), kept, nameOf(kind)));
}

void ScoreTotals::apply(Battle& battle, Referee& referee) const
{
    requireNumbersOf(battle.players.seats(), points.keys(), battle.players);
    for (const auto [seat, given] : points.asKeyValueRange()) {
        Side& side = battle.sides[seat];
        const auto count = [&, player = seat](const char* field, int& total, int wanted, int cap) {
            if (cap > 0 && wanted > cap)
                referee.note(Text::tr("%1 VP over the cap are lost.").with(wanted - cap));
            referee.set(player, field, total, cap > 0 ? std::min(wanted, cap) : wanted, Text::tr("Counted"));
        };
        count("primary", side.primary, given.primary, battle.mission.caps.primary);
        count("secondary", side.secondary, given.secondary, battle.mission.caps.secondary);
        count("painted", side.painted, given.painted, battle.mission.caps.painted);
    }
    referee.say(type.title);
    beginPhase(battle, Phase::Finished, referee);
}

void Concede::apply(Battle& battle, Referee& referee) const
{
    if (battle.phase == Phase::Finished)
        throw Refusal(gameIsOver());
    battle.sides[player].hasConceded = true;
    referee.say(Text::tr("%1 concedes").with(battle.name(player)));
    beginPhase(battle, Phase::Finished, referee);
}

// Only once every roll is made: an explosion may yet take the other army too.
void endIfTabled(Battle& battle, Referee& referee)
{
    if (battle.phase != Phase::Finished && battle.pendingRolls.isEmpty() &&
        (isTabled(battle, 0) || isTabled(battle, 1)))
        beginPhase(battle, Phase::Finished, referee);
}

Text scoreReminder(const Battle& battle)
{
    if (!battle.mission.isMatched() || !battle.pendingRolls.isEmpty())
        return {};
    if (battle.mission.pack && battle.phase <= Phase::Command)
        return Text::tr("Marker 1 is %1’s home, and marker %2 is %3’s.")
            .with(battle.name(0), battle.mission.markers, battle.name(1));
    if (battle.mission.pack)
        return endsBattle(battle) ? Text::tr("Before the battle ends, enter painted armies under Score.") : Text();
    if (battle.phase == Phase::Command)
        return battle.mission.kind == Mission::Kind::Matched && battle.round > 1
                   ? Text::tr("Enter any primary points under Score, and draw any Tactical cards.")
                   : Text::tr("Draw any Tactical cards.");
    if (battle.phase != Phase::Fight)
        return {};
    return endsBattle(battle)
               ? Text::tr("Before the battle ends, enter the last missions and painted armies under Score.")
               : Text::tr("Before the turn ends, enter any missions under Score.");
}

Statement scorePad(const Battle& battle)
{
    Statement pad{{battle.mission.isMatched() ? Text::tr("Primary + secondary") : Text::tr("VP")}};
    for (int round = 1; round <= lastRound; ++round)
        pad.headings << Text::tr("Round %1").with(round);
    for (const Seat seat : battle.players.seats()) {
        Texts cells{battle.name(seat)};
        for (int round = 0; round < lastRound; ++round) {
            const int primary = battle.sides[seat].primaryByRound[round];
            const int secondary = battle.sides[seat].secondaryByRound[round];
            cells << (round >= battle.round        ? Text()
                      : battle.mission.isMatched() ? Text::join({primary, secondary}, " + ")
                                                   : Text(primary));
        }
        pad.rows << Statement::Row{seat, cells};
    }
    return pad;
}

Prompt scorePrompt(const Battle& battle)
{
    Prompt prompt = formOf(Score{battle});
    prompt.statement = scorePad(battle);
    prompt.text = Text::tr("Who scores, and how much?");
    prompt.reminder = Text::tr(
        "Points past a cap are cut off. Discarding unscored Tactical cards at the end of your turn gives an extra CP.");
    return prompt;
}

Standings battleStandings(const Battle& battle)
{
    Standings standings{.measures = {{"cp", Text::tr("CP")}, {"primary", Text::tr("Primary")}},
                        .order = {battle.first, opponentOf(battle.first)},
                        .tieBreak = Text::tr("Equal scores are a draw.")};
    if (battle.mission.isMatched())
        standings.measures << Measure{"secondary", Text::tr("Secondary")};
    const bool showsArmy = !battle.pieces.isEmpty();
    if (showsArmy)
        standings.measures << Measure{"army", Text::tr("Army"), true};
    Seats standing;
    for (const Seat seat : battle.players.seats()) {
        const Side& side = battle.sides[seat];
        Standing& row = standings.rows.emplace_back(
            Standing{.seat = seat, .values = {side.commandPoints, side.primary}, .score = side.victoryPoints()});
        if (battle.mission.isMatched())
            row.values << side.secondary;
        if (showsArmy)
            row.values << side.strength;
        row.items = scoreItemsOf(battle, side);
        row.items.removeIf([](const ScoreItem& item) { return item.points == 0; });
        row.status = side.hasConceded ? Text::tr("Conceded") : isTabled(battle, seat) ? Text::tr("Wiped out") : Text();
        if (battle.clock.minutes > 0)
            row.details = {{Text::tr("Minutes used"), int(battle.clock.used(seat) / 60'000)}};
        if (row.status.isEmpty())
            standing << seat;
    }
    standings.tiesAreDraws = true;
    standings.leaders = standing.size() == 1 ? standing : standings.highestScorers();
    return standings;
}

} // namespace tableside::warhammer
