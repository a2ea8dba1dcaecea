#pragma once

#include "rules/core/referee.h"
#include "rules/steam/map.h"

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
    bool usesChips = false; // The money is on the table, so `cash` says nothing.

    int lastBid = 0;
    bool hasPassed = false;
    int engineRaises = 0;
    bool hasDeclinedNewCity = false;
    bool hasPlacedNewCity = false;

    int sectionsBuilt = 0; // a guess: the app does not see which links get finished
    int sections = 0;      // counted at the end
    bool hasCounted = false;

    // With chips the cash is not known, so the players check for themselves that they can pay.
    int mostToSpend() const { return usesChips ? largestAmount : cash; }
    bool canPay(int amount) const { return amount <= 0 || amount <= mostToSpend(); }
};

// Columns 0 to 11 of the goods display are the cities, light 1 to dark 6. Then come the new cities, A to H.
inline constexpr int cityColumns = 12;
inline constexpr int allColumns = cityColumns + int(newCityIds.size());

// A place for one cube on the goods display.
struct Place {
    int column = 0;
    int depth = 0; // from the top

    bool operator==(const Place&) const = default;
};

struct Display {
    std::array<std::array<std::optional<int>, 3>, allColumns> columns; // each from the top
    std::optional<Place> nextToFill;                                   // during setup
    int cubesProduced = 0;                                             // in this growth phase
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
    Seats dropped; // out of this auction, best place first; or who will not pay to go first
    NewCities newCities;
    int unnamedNewCities = 0;
    std::optional<Display> display;
    bool skipsAuction = false;
    bool swapsClosedActions = false; // The lot fell the other way from the map's own order.
    bool hasDirectLink = false;
    bool isCoastToCoast = false;
    bool transcontinentalRepeats = false;
    std::optional<Seat> rollOffWinner;

    bool usesChips() const { return !companies.empty() && companies.front().usesChips; }
    bool isLastRound() const { return round >= lastRound; }
    int growthDice() const { return map->numbers.fixedDice.value_or(map->numbers.dicePerPlayer * players.count()); }
    Company& operator[](Seat seat) { return companies[seat]; }
    const Company& operator[](Seat seat) const { return companies[seat]; }
    const QString& name(Seat seat) const { return players.name(seat); }

    // The players come in seat order, so that a player's button is in the same place in every round.
    Seats seatsInGame() const
    {
        Seats seats = order;
        std::ranges::sort(seats);
        return seats;
    }

    // These are on the map already, or are not in play on it.
    NewCities unavailableNewCities() const
    {
        NewCities lacking = NewCities().set();
        for (const int city : map->newCities)
            lacking.reset(city);
        return newCities | lacking;
    }

    std::optional<Seat> holderOf(Action action) const
    {
        const auto holder = std::ranges::find(order, action, [this](Seat seat) { return companies[seat].action; });
        return holder == order.end() ? std::nullopt : std::optional(*holder);
    }
};

} // namespace tableside::steam
