#pragma once

#include "rules/steam/entry.h"

// The goods display, for a table that tracks it.
namespace tableside::steam {

inline constexpr std::array cubeIds{"red", "blue", "purple", "yellow", "black"};

OneOf columnsOf(const Table& table);
OneOf cubeColours();
Text columnName(const Table& table, int column);
int placesIn(int column);
// A column is out of use if the map lacks its city or its new city.
bool isInUse(const Map& map, int column);
int placesOnDisplay(const Map& map);
// The top of the first column in use, from this one on.
std::optional<Place> firstPlaceFrom(const Map& map, int column);
// The column of the new city under a city's, if there is one.
std::optional<int> newCityUnder(int column);

// Takes up to so many cubes from the top of a column, and names their colours.
Texts takeCubes(Table& table, int column, int count);
// The cube in a place, if there is one, as an index into `cubeIds`.
std::optional<int> cubeAt(const Table& table, Place place);
// That the next growth brings this cube to its city. None for an empty place, or a city that will not grow.
std::optional<double> chanceOfArriving(const Table& table, Place place);

// With no column it ends the filling of the display, or Production.
struct PlaceCube : Entry {
    static inline const EntryType type{"cube", Text::tr("Place a cube")};
    static bool isOffered(const Table& table) { return table.display.has_value(); }
    std::optional<int> column = optional(&column, "column", Text::tr("Column"), columnsOf(table()));
    std::optional<int> colour = optional(&colour, "colour", Text::tr("Colour"), cubeColours(), {.start = cubeIds[0]});
    std::optional<int> place = optional(&place, "place", Text::tr("From the top"),
                                        Picked<Number>{{1, 3}, numberOptions(1, 3)}, {.none = Text::tr("First empty")});
    void apply(Table& table, Referee& referee) const;
};
// The question that holds up the game while the display is filled, or Production draws. Its last choice ends that.
std::optional<Prompt> displayPrompt(const Table& table);
// Each colour for a place, then none.
QList<Choice> cubeChoices(const Table& table, Place place);

} // namespace tableside::steam
