#pragma once

#include "rules/steam/tiles.h"
#include "rules/steam/transcontinental.h"
#include "rules/steam/urbanization.h"

namespace tableside::steam {

// The track is given tile by tile, or as a total that the player added up.
struct Build : PlayerEntry {
    static inline const EntryType type{"build"};
    Text title() const { return cost ? Text::tr("Build, as a total") : Text::tr("Build, tile by tile"); }
    static QList<Prompt> variants(const Table& table);
    std::optional<int> cost =
        optional(&cost, "cost", Text::tr("Total cost"), Number{0, largestAmount}, {.start = 0, .isShown = false});
    int towns = cost ? optional(&towns, "towns", Text::tr("New town tiles"), Number{0, 4},
                                {.isShown = table().map->has(Rule::TownIncome)})
                     : 0;
    std::optional<QList<Tile>> tiles =
        defaulted(&tiles, "tiles", Text::tr("Tiles"),
                  ListOf{TileChoice{*table().map}, longestList, 0, std::max(5, table().map->track.engineerTiles)}, {},
                  {.isShown = !cost});
    std::optional<int> newCity = optional(&newCity, "newCity", Text::tr("New city"),
                                          newCityLetter(table().unavailableNewCities()), {.none = Text::tr("None")});
    bool urbanizes = optional(&urbanizes, "urbanize", Text::tr("A new city, letter not noted"), Flag());
    Seats coastOwners = optional(&coastOwners, "transcontinental", JoinCoasts::type.title, CoastOwners{table()},
                                 {.isShown = JoinCoasts::isOffered(table())});
    void apply(Table& table, Referee& referee) const;
};

QList<Prompt> buildPrompts(const Table& table);

} // namespace tableside::steam
