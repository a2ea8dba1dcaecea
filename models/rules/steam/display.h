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
// The cube in a place, if there is one, as an index into `cubeIds`.
std::optional<int> cubeAt(const Table& table, Place place);
// That the next growth brings this cube to its city. None for an empty place, or a city that will not grow.
std::optional<double> chanceOfArriving(const Table& table, Place place);

void apply(Table& table, const PlaceCube& entry, Referee& referee);
// The question that holds up the game while the display is filled, or Production draws. Its last choice ends that.
std::optional<Prompt> displayPrompt(const Table& table);
// Each colour for a place, then none.
QList<Choice> cubeChoices(Place place);
Prompt cubeForm(const Table& table);

} // namespace tableside::steam
