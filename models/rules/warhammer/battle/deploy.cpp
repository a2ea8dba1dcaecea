#include "rules/warhammer/battle/deploy.h"

#include "rules/warhammer/battle/charge.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/setup.h"
#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/squad/joining.h"

namespace tableside::warhammer {
namespace {

void checkRegrouping(const Battle& battle, Referee& referee)
{
    if (battle.phase != Phase::Deploy)
        referee.breach(Text::tr("Leaders join and leave before the battle."));
}

// A leader that parts from its unit during the battle stands where the unit stood, and has done what it did.
void takePlaceBeside(Battle& battle, Piece& leader, const Piece& guard)
{
    leader.statuses = guard.statuses;
    leader.transport = guard.transport;
    leader.inRange = guard.inRange;
    leader.spent = guard.spent;
    for (const QString& enemy : guard.engagedWith)
        engage(leader, battle.piece(enemy));
}

} // namespace

bool mayLead(const Piece& piece)
{
    const Unit& unit = piece.squad.firstUnit();
    return piece.squad.units().size() == 1 && (mayBeLeader(unit) || isRetinue(unit));
}

Text whyNotAttach(const Battle& battle, const Piece& piece, const Piece& guard)
{
    return piece.squad.units().size() > 1 ? Text::tr("%1 is not a Leader.").with(piece.id)
                                          : whyNotJoin(piece.squad.firstUnit(), guard.squad, battle.edition);
}

bool areLeadersFree(const Battle& battle, const Piece& piece)
{
    return !battle.edition.staysAttached && piece.isAlive() && !piece.squad.hasBodyguard() &&
           piece.squad.livingUnits().size() > 1;
}

void keepFirstReleaseLeaders(Battle& battle)
{
    if (!battle.isOfFirstRelease())
        return;
    for (Piece& piece : battle.pieces) {
        const Squad whole = piece.squad;
        piece.squad = whole.partOf(whole.units().first(1));
        for (const int unit : whole.units().sliced(1))
            piece.squad = piece.squad.joinedBy(whole.partOf({unit}), true);
    }
}

void checkReserveLimits(const Battle& battle, Seat owner, Referee& referee)
{
    int units = 0;
    int points = 0;
    int strategic = 0;
    int allPoints = 0;
    const QList<const Piece*> army = battle.piecesOf(owner);
    for (const Piece* piece : army) {
        const Piece& carrier = piece->transport.isEmpty() ? *piece : *battle.find(piece->transport);
        allPoints += piece->squad.points();
        if (!carrier.is(Status::Reserve))
            continue;
        ++units;
        points += piece->squad.points();
        const bool mayDeepStrike = carrier.squad.allHave("Deep Strike") || carrier.squad.keywords().isEmpty();
        strategic += mayDeepStrike ? 0 : piece->squad.points();
    }
    const Edition& edition = battle.edition;
    if (battle.mission.isMatched() && 2 * units > army.size())
        referee.breach(
            Text::tr("At most half the units start in reserve: this is %1 of %2.").with(units, int(army.size())));
    if (battle.mission.isMatched() && 2 * points > allPoints)
        referee.breach(Text::tr("At most half the points start in reserve: this is %1 of %2.").with(points, allPoints));
    else if (const int most = battle.pointsLimit * edition.reservePercent / 100; points > most)
        referee.breach(Text::tr("Reserves may be worth %1 points, and these are worth %2.").with(most, points));
    else if (const int mostStrategic = battle.pointsLimit * edition.strategicPercent / 100; strategic > mostStrategic)
        referee.breach(Text::tr("Reserves without Deep Strike may be worth %1 points, and these are worth %2.")
                           .with(mostStrategic, strategic));
}

void Attach::apply(Battle& battle, Referee& referee) const
{
    const Piece leader = battle.piece(unit);
    Piece& guard = battle.piece(to);
    if (leader.owner != guard.owner || leader.id == guard.id || !battle.passengersOf(leader).isEmpty())
        throw Refusal(Text::tr("A leader joins another unit of its own army, before the battle."));
    if (!leader.isAlive() || !guard.isAlive())
        throw Refusal(Text::tr("%1 is destroyed.").with(leader.isAlive() ? guard.id : leader.id));
    checkRegrouping(battle, referee);
    referee.breach(whyNotAttach(battle, leader, guard));
    guard.squad = guard.squad.joinedBy(leader.squad, battle.isOfFirstRelease() || !isRetinue(leader.squad.firstUnit()));
    guard.leaderIds.insert(leader.leaderIds);
    guard.leaderIds[leader.squad.units().front()] = leader.id;
    guard.lastLosses.clear();
    referee.say(Text::tr("%1 joins %2").with(leader.id, guard.id));
    for (Reminder reminder : std::exchange(battle.reminders, {}).items()) {
        reminder.unit = reminder.unit == leader.id ? guard.id : reminder.unit;
        battle.reminders.append(reminder);
    }
    for (Declaration& declared : battle.declarations) {
        for (QString* id : {&declared.by, &declared.unit, &declared.enemy})
            *id = *id == leader.id ? guard.id : *id;
    }
    disengage(battle, battle.piece(leader.id));
    battle.pendingRolls.removeIf(
        [&](const PendingRoll& owed) { return owed.unit == leader.id || owed.source == leader.id; });
    battle.pieces.removeIf([&](const Piece& piece) { return piece.id == leader.id; });
}

void Detach::apply(Battle& battle, Referee& referee) const
{
    Piece& guard = battle.piece(unit);
    QList<int> units = guard.squad.units();
    const QList<int> living = guard.squad.livingUnits();
    if (living.size() < 2 || !guard.isAlive())
        throw Refusal(Text::tr("%1 has no leader.").with(guard.id));
    if (!areLeadersFree(battle, guard))
        checkRegrouping(battle, referee);
    const int leaving = living.back();
    units.removeOne(leaving);
    Piece leader{idOf(battle, guard.owner, leaving), guard.owner, guard.squad.partOf({leaving})};
    if (battle.phase != Phase::Deploy && !battle.isOfFirstRelease())
        takePlaceBeside(battle, leader, guard);
    guard.squad = guard.squad.partOf(units);
    guard.lastLosses.clear();
    referee.say(Text::tr("%1 leaves %2").with(leader.id, guard.name()));
    battle.pendingRolls.removeIf([&](const PendingRoll& owed) { return owed.unit == guard.id; });
    battle.pieces.insert(&guard - battle.pieces.data() + 1, leader);
}

void Reserve::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    const bool hasBegun = battle.phase != Phase::Deploy;
    referee.breach(whyNotNow(battle, piece, Phase::Deploy));
    piece.set(Status::Reserve, isInReserve);
    piece.set(Status::Withdrawn, isInReserve && hasBegun);
    piece.transport.clear();
    piece.inRange.clear();
    disengage(battle, piece);
    if (isInReserve && !hasBegun)
        checkReserveLimits(battle, piece.owner, referee);
    referee.say(
        (isInReserve ? Text::tr("%1 waits in reserve") : Text::tr("%1 starts on the table")).with(piece.label()));
}

void GoFirst::apply(Battle& battle, Referee& referee) const
{
    if (battle.phase != Phase::Deploy)
        throw Refusal(Text::tr("The battle has begun."));
    battle.first = battle.active = player;
    referee.say(Text::tr("%1 takes the first turn").with(battle.name(player)));
    if (battle.clock.minutes > 0)
        battle.clock.runsFor = player;
    beginPhase(battle, Phase::Command, referee);
}

QList<Prompt> deployPrompts(const Battle& battle)
{
    Prompt first{
        .id = "deploy",
        .title = Text::tr("Deployment"),
        .text = battle.pieces.isEmpty() || battle.depth == Depth::Score
                    ? Text::tr("Who won the roll-off?")
                    : Text::tr("Set up leaders, reserves and transports. Then: who goes first?"),
        .reminder =
            Text::tr("Infiltrators deploy over %1″ from enemies and their zone. Scouts move before the first turn.")
                .with(battle.edition.reserveDistance)};
    ask(first, GoFirst{battle}, &GoFirst::player).front().label = GoFirst::type.title;
    for (const Seat seat : battle.players.seats())
        first.offer(Text::tr("%1 goes first").with(battle.name(seat)), {}, GoFirst{battle, seat}, seat + 1);
    return {first};
}

} // namespace tableside::warhammer
