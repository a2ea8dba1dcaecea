#pragma once

#include "rules/core/types.h"

#include <array>
#include <bitset>

// The game's own words: their ids in records, and their names on screen.
namespace tableside::steam {

enum class Phase { Order, Shares, Auction, Actions, Build, Move, Settle, Growth, Scoring, Finished };
inline constexpr std::array phaseIds{"order", "shares", "auction", "actions", "build",
                                     "move",  "settle", "growth",  "scoring", "finished"};
Text nameOf(Phase phase);

// A map's own actions are numbered on from None.
enum class Action { FirstMove, FirstBuild, Engineer, Locomotive, Urbanization, Production, TurnOrder, None };
inline constexpr std::array actionIds{"first-move",   "first-build", "engineer",   "locomotive",
                                      "urbanization", "production",  "turn-order", "none"};
Text nameOf(Action action);

enum class Side { Light, Dark };
inline constexpr std::array sideIds{"light", "dark"};

inline constexpr std::array newCityIds{"A", "B", "C", "D", "E", "F", "G", "H"};
using NewCities = std::bitset<newCityIds.size()>;
Text colourOfNewCity(int city);
// A form offers the new cities that are not among those `taken`.
OneOf newCityLetter(NewCities taken = {});
ListOf<OneOf> newCityLetters();

// The editor has a line for each of these. A map may name others.
inline constexpr std::array knownTerrainIds{"plain", "river", "mountain", "swamp", "high-mountain"};
Text terrainName(const QString& id);
Text dollars(int amount);

inline constexpr int sharePrice = 5;
inline constexpr int startingShares = 2;
inline constexpr int bestEngine = 6;
// Past this, an amount in an entry is a slip and not a house rule.
inline constexpr int largestAmount = 999;

} // namespace tableside::steam
