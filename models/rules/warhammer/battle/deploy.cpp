#include "rules/warhammer/battle/deploy.h"

#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/setup.h"
#include "rules/warhammer/battle/turns.h"

namespace tableside::warhammer {
namespace {

bool isSupport(const Unit& unit)
{
    return firstWith(unit.abilities, QString("Support"), &Ability::name) || unit.hasKeyword("Support");
}

bool hasRoomFor(const Battle& battle, const Squad& guard, const Squad& leader)
{
    const QList<int>& units = guard.units();
    return units.size() == 1 || (battle.edition.allowsSupport && units.size() == 2 &&
                                 isSupport(guard.unit(units.back())) != isSupport(leader.firstUnit()));
}

// A squad that is put together anew starts whole.
void checkRegrouping(const Battle& battle, const Piece& piece, Referee& referee)
{
    if (piece.squad.woundsLeft() < piece.squad.startingWounds())
        throw Refusal(Text::tr("%1 has lost wounds. Restore them before a leader joins or leaves.").with(piece.id));
    if (battle.phase != Phase::Deploy && referee.breaches().isEmpty())
        referee.breach(Text::tr("Leaders join and leave before the battle."));
}

} // namespace

bool mayLead(const Piece& piece)
{
    const Unit& unit = piece.squad.firstUnit();
    return piece.squad.units().size() == 1 && (unit.ability("Leader") || isSupport(unit) || piece.mayBe("Character"));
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
    checkRegrouping(battle, leader, referee);
    checkRegrouping(battle, guard, referee);
    if (!mayLead(leader))
        referee.breach(Text::tr("%1 is not a Leader.").with(leader.id));
    if (!hasRoomFor(battle, guard.squad, leader.squad))
        referee.breach(Text::tr("%1 can take no more leaders.").with(guard.label()));
    guard.squad = guard.squad.joinedBy(leader.squad);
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
    if (units.size() < 2)
        throw Refusal(Text::tr("%1 has no leader.").with(guard.id));
    checkRegrouping(battle, guard, referee);
    const int leaving = units.takeLast();
    const std::shared_ptr<const Army>& army = battle.sides[guard.owner].army;
    const Piece leader{idOf(battle, guard.owner, leaving), guard.owner, Squad(army, {leaving})};
    guard.squad = Squad(army, units);
    guard.lastLosses.clear();
    referee.say(Text::tr("%1 leaves %2").with(leader.id, guard.id));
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
        .text = battle.pieces.isEmpty() ? Text::tr("Who won the roll-off?")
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
