#pragma once

#include "rules/core/types.h"
#include "rules/steam/map.h"

namespace tableside::steam {

OneOf terrainsOf(const Map& map);
OneOf linksOf(const Map& map);

struct Tile : Fields<Map> {
    enum class Work { Place, Replace, Redirect, Link };
    enum class Kind { Simple, Coexist, Crossing, Town };
    static constexpr int mostExits = 4;
    bool isNewTown() const { return kind == Kind::Town && work == Work::Place; }

    Work work = defaulted(&work, "work", {}, OneOf{{{"place"}, {"replace"}, {"redirect"}, {"link"}}});
    Kind kind = defaulted(&kind, "tile", {}, OneOf{{{"simple"}, {"coexist"}, {"crossing"}, {"town"}}}, {},
                          {.isShown = work <= Work::Replace});
    int exits = requiredIf(isNewTown(), &exits, "exits", {}, Number{isNewTown() ? 1 : 0, mostExits});
    std::optional<int> printedCost = optional(&printedCost, "printedCost", {}, Number{1, 99});
    int terrain = defaulted(&terrain, "terrain", {}, terrainsOf(table()), 0,
                            {.isShown = work == Work::Place && kind != Kind::Town && !printedCost});
    int link = work == Work::Link && !table().links.isEmpty()
                   ? requiredIf(table().links.size() > 1, &link, "link", {}, linksOf(table()))
                   : 0;
};

// A form offers whole tiles, one for each price.
struct TileChoice : ObjectOf<Tile> {
    Tile read(const Value& value) const;
    Field field() const;
    // The same where they all fit the screen, and otherwise without those that are seldom laid.
    Field usualField() const;
};

int costOf(const Tile& tile, const Map& map);
// The track sections that a tile adds, for the estimate of the score.
int sectionsIn(const Tile& tile);
// Guesses the track sections of a build of which only the total cost is known.
int sectionsFor(int cost);

} // namespace tableside::steam
