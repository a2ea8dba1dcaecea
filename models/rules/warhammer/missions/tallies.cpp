#include "rules/warhammer/missions/tallies.h"

#include "rules/warhammer/battle/objectives.h"

namespace tableside::warhammer {
namespace {

// In 10th edition a leader and its bodyguard are destroyed as two units.
int unitsLeftOf(const Battle& battle, Seat player)
{
    return sumOf(battle.piecesOf(player), [&](const Piece* piece) {
        return !piece->isAlive() ? 0 : battle.edition.staysAttached ? 1 : int(piece->squad.livingUnits().size());
    });
}

int unitsLostThisTurn(const Battle& battle, Seat player)
{
    return std::max(0, battle.sides[player].hand.unitsAtStart - unitsLeftOf(battle, player));
}

int countOfTally(const Battle& battle, Seat player, Tally tally)
{
    const Hand& hand = battle.sides[player].hand;
    const Seat enemy = opponentOf(player);
    const QList<int> held = markersHeldBy(battle, player);
    const auto holdsHomeOf = [&](Seat owner) {
        return int(held.contains(owner == 0 ? 0 : battle.mission.markers - 1));
    };
    switch (tally) {
    case Tally::Markers:
        return int(held.size());
    case Tally::OtherMarkers:
        return int(held.size()) - holdsHomeOf(player);
    case Tally::Home:
        return holdsHomeOf(player);
    case Tally::EnemyHome:
        return holdsHomeOf(enemy);
    case Tally::Majority:
        return int(held.size() > markersHeldBy(battle, enemy).size());
    case Tally::NewMarkers:
        return int(filtered(held, [&](int marker) { return !hand.markersAtStart.contains(marker); }).size());
    case Tally::Destroyed:
        return unitsLostThisTurn(battle, enemy);
    case Tally::OutKilled:
        return int(battle.sides[player].hasArmy() && unitsLostThisTurn(battle, enemy) > hand.unitsLostLastTurn);
    case Tally::None:
        break;
    }
    return 0;
}

} // namespace

void noteStartOfTurn(Battle& battle)
{
    for (const Seat seat : battle.mission.pack ? battle.players.seats() : Seats()) {
        Hand& hand = battle.sides[seat].hand;
        hand.unitsLostLastTurn = unitsLostThisTurn(battle, seat);
        hand.unitsAtStart = unitsLeftOf(battle, seat);
        hand.markersAtStart = markersHeldBy(battle, seat);
    }
}

int suggestedCount(const Battle& battle, Seat player, const Award& award)
{
    const int count = countOfTally(battle, player, award.tally);
    if (count < award.atLeast || (award.alsoNeeds != Tally::None && countOfTally(battle, player, award.alsoNeeds) == 0))
        return 0;
    return award.isForEach ? count : 1;
}

} // namespace tableside::warhammer
