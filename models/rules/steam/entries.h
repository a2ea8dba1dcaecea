#pragma once

#include "rules/steam/table.h"

#include <variant>

namespace tableside::steam {

struct Tile {
    enum class Work { Place, Replace, Redirect, Link };
    enum class Kind { Simple, Coexist, Crossing, Town };

    Work work = Work::Place;
    Kind kind = Kind::Simple;
    int terrain = 0; // an index into the map's terrains
    int exits = 0;
    std::optional<int> printedCost;
};
inline constexpr std::array workIds{"place", "replace", "redirect", "link"};
inline constexpr std::array tileIds{"simple", "coexist", "crossing", "town"};
inline constexpr int mostExits = 4;

struct IssueShares {
    Seat player;
    int count;
};
struct GoFirst {
    Seat player;
    bool pays;
};
struct PlaceCube {
    int column = -1; // none ends the filling, or Production
    std::optional<int> place;
    std::optional<int> colour;
};
struct Bid {
    Seat player;
    int amount;
};
struct Drop {
    Seat player;
};
struct Pass {
    Seat player;
};
struct AuctionResult {
    Seats order;
    QMap<Seat, int> bids;
};
struct TakeAction {
    Seat player;
    Action action;
};
struct Build {
    Seat player;
    QList<Tile> tiles;
    std::optional<int> typedCost;
    bool urbanizes = false;
    std::optional<int> newCity;
    int typedTowns = 0;
    Seats transcontinental;
};
struct Urbanize {
    Seat player;
    std::optional<int> newCity; // none declines
};
struct JoinCoasts {
    Seats owners;
};
struct Deliver {
    Seat player;
    QList<std::optional<Seat>> links;
    QMap<int, Seat> bonuses; // who gets each of the map's
};
struct RaiseEngine {
    Seat player;
};
struct SkipMove {
    Seat player;
};
struct Settle {
};
struct Grow {
    std::array<QList<int>, 2> dice; // by side
};
struct CountTrack {
    Seat player;
    int sections;
};
struct RollOff {
    Seat winner;
};

enum class Number { Cash, Shares, Income, Engine, Sections, Score };
struct AdjustNumber {
    Seat player;
    Number number;
    int value;
};
struct AdjustAction {
    Seat player;
    Action action;
};
struct AdjustOut {
    Seat player;
    bool isOut;
};
struct AdjustRound {
    int round;
};
struct AdjustPhase {
    Phase phase;
};
struct AdjustOrder {
    Seats order;
};
struct AdjustTurn {
    Seat player;
};
struct AdjustNewCities {
    std::bitset<newCityIds.size()> onMap;
};
struct Adjust {
    std::variant<AdjustNumber, AdjustAction, AdjustOut, AdjustRound, AdjustPhase, AdjustOrder, AdjustTurn,
                 AdjustNewCities>
        change;
    QString reason;
};

using Entry =
    std::variant<IssueShares, Bid, Drop, Pass, AuctionResult, TakeAction, Build, Urbanize, JoinCoasts, Deliver,
                 RaiseEngine, SkipMove, Settle, Grow, CountTrack, RollOff, GoFirst, PlaceCube, Adjust>;

Entry readEntry(const Reader& fields, const Table& table);
// An entry of a player's in the form that records and prompts hold.
QJsonObject entryBy(const Table& table, Seat player, const char* type, QJsonObject fields = {});

} // namespace tableside::steam
