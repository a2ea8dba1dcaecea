#pragma once

#include "rules/core/types.h"
#include "rules/steam/terms.h"

// The parts of a map that are declared once, for its file and for its editor.
namespace tableside::steam {

inline constexpr int mostRounds = 30;
inline constexpr int mostOwnActions = 4;
inline constexpr int longestLabel = 60;

OneOf usualActions();
// An empty list stands for every count of players.
ListOf<Picked<Number>> playerCounts();
bool isAmong(int players, const QList<int>& counts);

// An action that changes no number. Under the id of a usual action, it only rewords that action's reminder.
struct OwnAction : Fields<> {
    QString name = required(&name, "name", Text::tr("Name"), Words{longestLabel});
    QString reminder = optional(&reminder, "reminder", Text::tr("Reminder"), Words());
    QString id = optional(&id, "id", Text::tr("Id in records"), Words{longestLabel});
};

struct WithheldAction : Fields<> {
    Action action = required(&action, "action", Text::tr("Action"), usualActions());
    QList<int> players = optional(&players, "players", Text::tr("With this many players"), playerCounts());
};

struct Alternation : Fields<> {
    Action odd = required(&odd, "odd", Text::tr("Closed in odd rounds"), usualActions());
    Action even = required(&even, "even", Text::tr("Closed in even rounds"), usualActions(), {.start = actionIds[1]});
    QList<int> players = optional(&players, "players", Text::tr("With this many players"), playerCounts());
    bool isByLot = optional(&isByLot, "byLot", Text::tr("Drawn by lot at setup"), Flag());
};

struct LateTerrain : Fields<> {
    QString terrain = required(&terrain, "terrain", Text::tr("Terrain"), Words{longestLabel});
    int fromRound = required(&fromRound, "fromRound", Text::tr("From round"), Number{1, mostRounds}, {.start = 2});
    QList<int> players = optional(&players, "players", Text::tr("With this many players"), playerCounts());
};

struct PrintedLink : Fields<> {
    QString name = required(&name, "name", Text::tr("Name"), Words{longestLabel});
    int cost = required(&cost, "cost", Text::tr("Cost"), Number{0, 99});
    std::optional<int> mostATurn = optional(&mostATurn, "perTurn", Text::tr("Most in one turn"), Number{1, 20});
    QString id = optional(&id, "id", Text::tr("Id in records"), Words{longestLabel});
};

struct Levy : Fields<> {
    QString name = required(&name, "name", Text::tr("Name"), Words{longestLabel});
    QList<int> byDie = required(&byDie, "byDie", Text::tr("Dollars on each face of the die, from 1 to 6"),
                                ListOf{Number{0, 99}, 6}, {.start = QJsonArray{0, 0, 0, 0, 0, 0}});
};

// Each default is the base rule.
struct MapNumbers : Fields<> {
    int mostShares = defaulted(&mostShares, "mostShares", Text::tr("Most shares"), Number{startingShares, 99}, 15);
    int incomePoints = defaulted(&incomePoints, "incomePoints", Text::tr("Points for each income"), Number{0, 20}, 3);
    int sharePoints = defaulted(&sharePoints, "sharePoints", Text::tr("Points against each share"), Number{0, 20}, 3);
    int dicePerPlayer =
        defaulted(&dicePerPlayer, "dicePerPlayer", Text::tr("Growth dice for each player"), Number{1, 3}, 1);
    std::optional<int> fixedDice =
        optional(&fixedDice, "fixedDice", Text::tr("Growth dice, whatever the count of players"), Number{1, 18});
};

struct TrackNumbers : Fields<> {
    int tiles = defaulted(&tiles, "tiles", Text::tr("Tiles a turn"), Number{1, 10}, 3);
    int engineerTiles =
        defaulted(&engineerTiles, "engineerTiles", Text::tr("Tiles for the Engineer"), Number{1, 11}, tiles + 1);
    int coexistExtra =
        defaulted(&coexistExtra, "coexistExtra", Text::tr("Added cost of a coexisting tile"), Number{0, 99}, 1);
    int crossingExtra =
        defaulted(&crossingExtra, "crossingExtra", Text::tr("Added cost of a crossing tile"), Number{0, 99}, 2);
    int townCost = defaulted(&townCost, "townCost", Text::tr("Cost of a town before its exits"), Number{0, 99}, 1);
    int exitCost = defaulted(&exitCost, "exitCost", Text::tr("Cost of each exit"), Number{0, 99}, 1);
    int toCrossingCost =
        defaulted(&toCrossingCost, "toCrossingCost", Text::tr("Cost of simple to crossing"), Number{0, 99}, 3);
    int townReplaceCost =
        defaulted(&townReplaceCost, "townReplaceCost", Text::tr("Cost of replacing in a town"), Number{0, 99}, 3);
    int replaceCost = defaulted(&replaceCost, "replaceCost", Text::tr("Cost of other replacing"), Number{0, 99}, 2);
    int redirectCost = defaulted(&redirectCost, "redirectCost", Text::tr("Cost of redirecting"), Number{0, 99}, 2);
    int dearestPrinted =
        defaulted(&dearestPrinted, "dearestPrinted", Text::tr("Highest printed cost"), Number{6, 12}, 12);
};

struct Mechanisms : Fields<> {
    MapNumbers numbers = inlined(&numbers);
    TrackNumbers track = inlined(&track);
    QList<OwnAction> ownActions = optional(&ownActions, "ownActions", Text::tr("The map’s own actions"),
                                           ListOf{ObjectOf<OwnAction>(), mostOwnActions});
    QList<WithheldAction> withheld = optional(&withheld, "withheldActions", Text::tr("Actions that are not on offer"),
                                              ListOf{ObjectOf<WithheldAction>(), 7});
    std::optional<Alternation> alternation =
        optional(&alternation, "alternating", Text::tr("Two actions alternate"), ObjectOf<Alternation>());
    QList<LateTerrain> lateTerrains = optional(&lateTerrains, "lateTerrains", Text::tr("Terrain that opens late"),
                                               ListOf{ObjectOf<LateTerrain>(), 20});
    QList<PrintedLink> ownLinks =
        optional(&ownLinks, "links", Text::tr("Printed links"), ListOf{ObjectOf<PrintedLink>(), 4});
    QList<int> buildFees = optional(&buildFees, "buildFees", Text::tr("The fee in all for one tile, two, and so on"),
                                    ListOf{Number{0, 99}, 11});
    QList<int> engineerFees =
        optional(&engineerFees, "engineerFees", Text::tr("The Engineer’s own fees"), ListOf{Number{0, 99}, 11});
    std::optional<Levy> levy = optional(&levy, "levy", Text::tr("A levy before income"), ObjectOf<Levy>());
    QList<int> newCities =
        defaulted(&newCities, "newCities", Text::tr("New cities in play"), newCityLetters(), {0, 1, 2, 3, 4, 5, 6, 7});
};

} // namespace tableside::steam
