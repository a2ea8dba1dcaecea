#include "rules/warhammer/battle/transports.h"

#include "rules/warhammer/battle/deploy.h"
#include "rules/warhammer/battle/losses.h"
#include "rules/warhammer/battle/movement.h"
#include "rules/warhammer/battle/turns.h"
#include "rules/warhammer/squad/passengers.h"

namespace tableside::warhammer {
namespace {

int placesWith(const Battle& battle, const Piece& newcomer, const Piece& transport)
{
    const Unit& sheet = transport.squad.firstUnit();
    int places = placesFor(newcomer.squad, sheet);
    for (const Piece* passenger : battle.passengersOf(transport))
        places += passenger->id == newcomer.id ? 0 : placesFor(passenger->squad, sheet);
    return places;
}

} // namespace

Text whyNotEmbark(const Battle& battle, const Piece& piece, const Piece& transport)
{
    if (!transport.mayBe("Transport"))
        return Text::tr("%1 is not a Transport.").with(transport.id);
    if (Text why = whyNotCarry(piece.squad, transport.squad.firstUnit()); !why.isEmpty())
        return why;
    const int places = placesWith(battle, piece, transport);
    if (const std::optional<int> capacity = capacityOf(transport.squad.firstUnit()); capacity && places > *capacity)
        return Text::tr("%1 holds %2 models, and this would make %3.").with(transport.id, *capacity, places);
    if (battle.phase == Phase::Deploy)
        return {};
    if (!piece.isOnTable() || !transport.isOnTable())
        return Text::tr("%1 is not on the table.").with(piece.isOnTable() ? transport.id : piece.id);
    if (piece.is(Status::Disembarked) || (piece.is(Status::SetUp) && battle.edition.setUpBarsEmbarking))
        return Text::tr("%1 has only just been set up, so it cannot embark.").with(piece.id);
    if (piece.is(Status::Stationary) || piece.isEngaged())
        return Text::tr("A unit embarks at the end of a move.");
    return whyNotNow(battle, piece, Phase::Movement);
}

Text placesTaken(const Battle& battle, const Piece& piece, const Piece& transport)
{
    const std::optional<int> capacity = capacityOf(transport.squad.firstUnit());
    return capacity ? Text::tr("%1 of %2 places").with(placesWith(battle, piece, transport), *capacity) : Text();
}

Text whyNotDisembark(const Battle& battle, const Piece& piece)
{
    const Piece* transport = battle.find(piece.transport);
    if (!transport || !transport->isOnTable())
        return Text::tr("%1 is not in a transport on the table.").with(piece.id);
    if (hasMoved(piece))
        return Text::tr("%1 did not begin the phase inside.").with(piece.id);
    if (transport->isAny(Status::Advanced, Status::FellBack))
        return Text::tr("Nobody leaves a transport that Advanced or Fell Back.");
    return {};
}

void Embark::apply(Battle& battle, Referee& referee) const
{
    Piece& piece = battle.piece(unit);
    const Piece& carrier = battle.piece(transport);
    if (piece.owner != carrier.owner || piece.id == carrier.id || !carrier.transport.isEmpty() || !carrier.isAlive() ||
        !battle.passengersOf(piece).isEmpty())
        throw Refusal(Text::tr("%1 cannot ride in %2.").with(piece.id, carrier.id));
    referee.breach(whyNotEmbark(battle, piece, carrier));
    piece.transport = carrier.id;
    piece.inRange.clear();
    piece.set(Status::Reserve, false);
    piece.set(Status::Moved, battle.phase != Phase::Deploy);
    disengage(battle, piece);
    if (battle.phase == Phase::Deploy && carrier.is(Status::Reserve))
        checkReserveLimits(battle, piece.owner, referee);
    referee.say(Text::tr("%1 embarks in %2").with(piece.label(), carrier.id));
}

void disembark(Battle& battle, Piece& piece)
{
    if (const Piece* transport = battle.find(std::exchange(piece.transport, {})); transport && hasMoved(*transport)) {
        piece.set(Status::Moved);
        piece.set(Status::CannotCharge);
    }
    piece.set(Status::Disembarked);
    piece.set(Status::SetUp);
}

void bailOut(Battle& battle, Piece& piece)
{
    using enum Status;
    piece.transport.clear();
    for (const Status status : {Shocked, Moved, SetUp, Disembarked, CannotCharge})
        piece.set(status);
    piece.set(Stationary, false);
    if (piece.isAlive())
        battle.pendingRolls << PendingRoll{PendingRoll::Kind::Bailout, piece.id, piece.squad.models()};
}

} // namespace tableside::warhammer
