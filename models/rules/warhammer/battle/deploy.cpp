#include "rules/warhammer/battle/phases.h"

namespace tableside::warhammer {
namespace {

bool canLead(const Piece& piece)
{
    return piece.squad.units().size() == 1 &&
           (piece.squad.allHave("Leader") || piece.squad.allHave("Support") || piece.squad.hasKeyword("Character"));
}

void checkReserveLimits(const Battle& battle, Seat owner, Referee& referee)
{
    int units = 0;
    int points = 0;
    int allPoints = 0;
    const QList<const Piece*> army = battle.piecesOf(owner);
    for (const Piece* piece : army) {
        const Piece* transport = battle.find(piece->transport);
        const bool isHeldBack = (transport ? transport : piece)->is(Status::Reserve);
        units += isHeldBack ? 1 : 0;
        points += isHeldBack ? piece->squad.points() : 0;
        allPoints += piece->squad.points();
    }
    if (battle.mission.isMatched() && 2 * units > army.size())
        referee.breach(
            Text::tr("At most half the units start in reserve: this is %1 of %2.").with(units, int(army.size())));
    if ((battle.mission.isMatched() || battle.edition.reservesHaveDeadline) && 2 * points > allPoints)
        referee.breach(Text::tr("At most half the points start in reserve: this is %1 of %2.").with(points, allPoints));
}

} // namespace

void applyAttach(Battle& battle, const Reader& entry, Referee& referee)
{
    const Piece leader = battle.pieceNamed(entry["unit"]);
    Piece& guard = battle.pieceNamed(entry["to"]);
    if (battle.phase != Phase::Deploy || leader.owner != guard.owner || leader.id == guard.id ||
        !battle.passengersOf(leader).isEmpty())
        throw Refusal(Text::tr("A leader joins another unit of its own army, before the battle."));
    if (!canLead(leader))
        referee.breach(Text::tr("%1 is not a Leader.").with(leader.id));
    if (guard.squad.units().size() > battle.edition.mostLeaders)
        referee.breach(Text::tr("%1 can take no more leaders.").with(guard.label()));
    guard.squad = guard.squad.joinedBy(leader.squad);
    referee.say(Text::tr("%1 joins %2").with(leader.id, guard.id));
    disengage(battle, battle.piece(leader.id));
    battle.duties.removeIf([&](const Duty& duty) { return duty.unit == leader.id; });
    battle.pieces.removeIf([&](const Piece& piece) { return piece.id == leader.id; });
}

void applyReserve(Battle& battle, const Reader& entry, Referee& referee)
{
    Piece& piece = battle.pieceNamed(entry["unit"]);
    const bool isInReserve = entry["value"].toBool(true);
    check(whyNotNow(battle, piece, Phase::Deploy), referee);
    piece.set(Status::Reserve, isInReserve);
    piece.transport.clear();
    disengage(battle, piece);
    if (isInReserve)
        checkReserveLimits(battle, piece.owner, referee);
    referee.say(
        (isInReserve ? Text::tr("%1 waits in reserve") : Text::tr("%1 starts on the table")).with(piece.label()));
}

void applyFirst(Battle& battle, const Reader& entry, Referee& referee)
{
    const Seat player = battle.players.seatOf(entry["player"]);
    if (battle.phase != Phase::Deploy)
        throw Refusal(Text::tr("The battle has begun."));
    battle.first = battle.active = player;
    referee.say(Text::tr("%1 takes the first turn").with(battle.name(player)));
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
                .with(battle.edition.reserveDistance),
        .entry = {{"type", "first"}},
        .fields = {Field::player("player", Text::tr("First turn"), battle.players, battle.players.seats())}};
    for (const Seat seat : battle.players.seats())
        first.choices << Choice{Text::tr("%1 goes first").with(battle.name(seat)),
                                {},
                                {{"type", "first"}, {"player", battle.name(seat)}},
                                seat + 1};
    return {first};
}

} // namespace tableside::warhammer
