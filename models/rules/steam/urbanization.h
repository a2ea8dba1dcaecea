#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

QStringList newCitiesOn(const Table& table);

struct Urbanize : PlayerEntry {
    static inline const EntryType type{"urbanize", Text::tr("Place a new city")};
    std::optional<int> newCity = optional(&newCity, "newCity", Text::tr("New city"),
                                          newCityLetter(table().unavailableNewCities()), {.none = Text::tr("None")});
    void apply(Table& table, Referee& referee) const;
};

// With no letter, all that is known is that one more new city is on the map.
void placeNewCity(Table& table, Seat player, std::optional<int> city, Referee& referee);
// The question that comes before the build of whoever took Urbanization.
std::optional<Prompt> urbanizationPrompt(const Table& table);

} // namespace tableside::steam
