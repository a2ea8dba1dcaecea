#pragma once

#include "rules/core/referee.h"
#include "rules/steam/map.h"

#include <bitset>
#include <memory>

namespace tableside::steam {

// One player's railway.
struct Company {
    int cash = 0;
    int shares = 0;
    int income = 0;
    int engine = 0;
    int bonus = 0; // points that the table granted by hand
    Action action = Action::None;
    bool isOut = false;

    int lastBid = 0;
    bool hasPassed = false;
    bool hasRaisedEngine = false;

    int sectionsBuilt = 0; // a guess: the app does not see which links get finished
    int sections = 0;      // counted at the end
    bool hasCounted = false;
};

struct Display {
    std::array<std::array<std::optional<int>, 3>, 20> columns; // each from the top
    std::optional<std::pair<int, int>> nextToFill;             // a column and a place, during setup
};

// Everything that is tracked of a game of Age of Steam.
struct Table {
    std::shared_ptr<const Map> map;
    Players players;
    std::vector<Company> companies; // by seat

    int round = 1;
    int lastRound = 1;
    Phase phase = Phase::Shares;
    Seats order;
    Seats due;     // turns left in this phase, next first; in the auction, who is still in
    Seats dropped; // out of this auction, best place first
    std::bitset<newCityIds.size()> newCities;
    int unnamedNewCities = 0;
    std::optional<Display> display;
    bool hasDirectLink = false;
    bool isCoastToCoast = false;
    bool transcontinentalRepeats = false;

    Company& operator[](Seat seat) { return companies[seat]; }
    const Company& operator[](Seat seat) const { return companies[seat]; }
    const QString& name(Seat seat) const { return players.name(seat); }

    std::optional<Seat> holderOf(Action action) const
    {
        const auto holder = std::ranges::find(order, action, [this](Seat seat) { return companies[seat].action; });
        return holder == order.end() ? std::nullopt : std::optional(*holder);
    }
};

} // namespace tableside::steam
