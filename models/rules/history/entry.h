#pragma once

#include "rules/history/world.h"

namespace tableside::history {

using Entry = Fields<World>;

// An entry within a turn need name no player, so that the whole turn follows when its claim is corrected.
struct TurnEntry : Entry {
    std::optional<Seat> player =
        optional(&TurnEntry::player, "player", Text::tr("Player"), PlayerName{table().players}, {.isShown = false});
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
    std::optional<int> region = optional(&LandFields::region, "region", Text::tr("Region"), RegionName{table()},
                                         {.none = Text::tr("Not known"), .isShown = table().keepsGrid});
    Town town = optional(&LandFields::town, "town", Text::tr("The land has"), oneOf<Town>(townIds));
    bool hasMonument = optional(&LandFields::hasMonument, "monument", Text::tr("Monument"), Flag());
};

} // namespace tableside::history
