#pragma once

#include "rules/neutronium/universe.h"

namespace tableside::neutronium {

bool isWormholeEnd(const Universe& universe, int hex);
// Each gives the rule that bars it, or nothing if it is allowed.
Text whyNotStep(const Universe& universe, Seat seat, Place from, Place to);
Text whyNotStack(const Universe& universe, Seat seat, int hex, int tokens);
int costOfStep(const Universe& universe, Seat seat, Place from, Place to);

struct Route {
    QList<Place> steps; // The last is the destination.
    int actions = 0;
    int claims = 0; // It counts the free segments entered.
};
// The cheapest way for so many tokens to each place that they can reach. A route ends at a combat and, if it
// `pauses`, at a tile to turn over, a card to draw or tribute to pay.
QMap<Place, Route> routesFrom(const Universe& universe, Seat seat, const QList<Place>& starts, int tokens,
                              bool pauses = true);
// A player's segments with no token that a rival can reach in one turn.
QList<Place> exposedSegments(const Universe& universe, Seat seat);

} // namespace tableside::neutronium
