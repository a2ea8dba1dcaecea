#pragma once

#include "rules/steam/table.h"
#include "rules/steam/tiles.h"

// How much track a player may lay in a turn, and what it comes to.
namespace tableside::steam {

bool isEngineer(const Table& table, Seat player);
int tilesATurn(const Map& map, bool isEngineer);
int tileLimit(const Table& table, Seat player);
// The price of the tiles, less the Engineer's discount and with the map's fee.
int priceOf(const Table& table, Seat player, const QList<Tile>& tiles);
bool isClosed(const Table& table, const Tile& tile);
// Notes a breach for too many tiles or links, and for terrain that is not open yet.
void checkTiles(const Table& table, Seat player, const QList<Tile>& tiles, Referee& referee);
// What the map's numbers mean for this player's build, or with no player for anyone's.
Texts trackNotes(const Table& table, std::optional<Seat> player);
Text feesText(const QList<int>& fees, bool areEngineers);

} // namespace tableside::steam
