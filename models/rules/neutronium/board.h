#pragma once

#include "rules/core/types.h"

#include <QPoint>

namespace tableside::neutronium {

// A segment of the board: three to a hex, counted from 0. Players write the first as "1a".
using Place = int;
inline constexpr Place nowhere = -1;
inline int hexOf(Place place)
{
    return place / 3;
}
QString placeName(Place place);

struct Segment {
    enum class Ground { Plain, Deposit, Artifact } ground = Ground::Plain;
    std::optional<Seat> holder;
    int tokens = 0; // the holder's
    bool hasBase = false;
    int colonies = 0;
    int colonyRound = 0; // when the last was built
    bool hasStation = false;
    bool hasPort = false;

    bool isRivalsOf(Seat seat) const { return holder && holder != seat; }
};
inline constexpr std::array groundIds{"plain", "deposit", "artifact"};
Text nameOf(Segment::Ground ground);

// The centre is hex 0, and the rings follow clockwise from the top.
struct Board {
    QList<Segment> segments;
    QList<bool> isRevealed; // by hex
    int core = -1;
    QList<int> wormholeEnds;

    explicit Board(bool isLarge);
    int hexes() const { return int(isRevealed.size()); }
    bool isLarge() const { return hexes() > 7; }
    static QPoint axial(int hex);
    static bool areNeighbours(int hex, int other);
    // Another segment of the same hex, or one of a neighbouring hex.
    static bool areAdjacent(Place place, Place other);

    std::span<const Segment> segmentsOf(int hex) const { return {&segments[3 * hex], 3}; }
    int tokensIn(int hex, Seat seat) const;
    bool hasBaseIn(int hex) const;

    // It has no base, and is no rival's.
    bool isFreeFor(Seat seat, int hex) const { return !hasBaseIn(hex) && ownerOf(hex, false).value_or(seat) == seat; }
    QList<Place> placesWhere(const std::function<bool(Place, const Segment&)>& test) const;
    QList<Place> heldBy(Seat seat) const;
    // The places where the player has tokens.
    QList<Place> stacksOf(Seat seat) const;
    bool touches(Seat seat, Place place) const;
    std::optional<Seat> ownerOf(int hex, bool needsAllThree) const;
};

struct PlaceName {
    const Board& board;

    Place read(const Value& name) const;
    static QJsonValue write(Place place) { return placeName(place); }
    Field field() const;
};

} // namespace tableside::neutronium
