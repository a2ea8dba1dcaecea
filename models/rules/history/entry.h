#pragma once

#include "rules/history/world.h"

namespace tableside::history {

using Entry = Fields<World>;

// An entry within a turn need name no player, so that the whole turn follows when its claim is corrected.
struct TurnEntry : Entry {
    std::optional<Seat> player = optional(&player, "player", Text::tr("Player"), PlayerName{table().players}, hidden);
};

// A region is given by its name, or by its number from 1.
struct RegionName {
    const World& world;

    int read(const Value& value) const;
    static QJsonValue write(int region) { return region + 1; }
    Field field() const;
};

// The land that an army enters.
struct LandFields : Entry {
    std::optional<int> region = optional(&region, "region", Text::tr("Region"), RegionName{table()},
                                         {.none = Text::tr("Not known"), .isShown = table().keepsGrid});
    Town town = optional(&town, "town", Text::tr("The land has"), oneOf<Town>(townIds));
    bool hasMonument = optional(&hasMonument, "monument", Text::tr("Monument"), Flag());
};

} // namespace tableside::history
