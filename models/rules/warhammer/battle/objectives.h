#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct InRange : UnitEntry {
    static inline const EntryType type{"inRange", Text::tr("Models on a marker")};
    int marker = required(&marker, "marker", Text::tr("Marker"), Number{1, table().mission.markers});
    int models = defaulted(&models, "models", Text::tr("Models in range"), Number{0, 9999, 99}, 9999, {.start = 1});
    void apply(Battle& battle, Referee& referee) const;
};

struct Control : Entry {
    static inline const EntryType type{"control", Text::tr("Hold a marker")};
    int marker = required(&marker, "marker", Text::tr("Marker"), Number{1, table().mission.markers});
    std::optional<Seat> holder =
        defaulted(&holder, "holder", Text::tr("Player"), PlayerName{table().players}, {}, {.none = Text::tr("Nobody")});
    void apply(Battle& battle, Referee& referee) const;
};

std::optional<Seat> holderOf(const Battle& battle, int marker);
QList<int> markersHeldBy(const Battle& battle, Seat player);
// Passes a marker on: from nobody to the active player, to the other, and back to nobody.
QJsonObject passMarker(const Battle& battle, int marker);
Prompt objectivesPrompt(const Battle& battle);

} // namespace tableside::warhammer
