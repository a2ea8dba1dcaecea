#pragma once

#include "rules/core/field.h"
#include "rules/steam/entries.h"

namespace tableside::steam {

int costOf(const Tile& tile, const Map& map);
// The track sections that a tile adds, for the estimate of the score.
int sectionsIn(const Tile& tile);
// The same guess, from a total alone.
int sectionsFor(int cost);
// Every tile that differs in price, as the item of a list.
Field tileField(const Map& map);
// The same where they all fit the screen; otherwise without those that are seldom laid.
Field usualTileField(const Map& map);

} // namespace tableside::steam
