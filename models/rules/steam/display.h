#pragma once

#include "rules/core/prompt.h"
#include "rules/steam/entries.h"

// The goods display, for a table that tracks it. Columns 0 to 11 are the cities, light 1 to dark 6; then come A to H.
namespace tableside::steam {

inline constexpr int cityColumns = 12;
inline constexpr std::array cubeIds{"red", "blue", "purple", "yellow", "black"};

QStringList columnIds();
Text columnName(const Table& table, int column);
int placesIn(int column);
// The column of the new city under a city's, if there is one.
std::optional<int> newCityUnder(int column);

// Takes up to so many cubes from the top of a column, and names their colours.
Texts takeCubes(Table& table, int column, int count);
// Each cube left, with the chance that the next growth brings it.
Statement displayStatement(const Table& table);

void apply(Table& table, const PlaceCube& entry, Referee& referee);
// The next place to fill at setup, if the players are still at it.
std::optional<Prompt> fillingPrompt(const Table& table);
Prompt cubeForm(const Table& table);

} // namespace tableside::steam
