#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

// The actions that the map has, each with its digit.
OneOf actionsOf(const Map& map);
// The same, with “No action”.
OneOf actionOrNone(const Map& map);

struct TakeAction : PlayerEntry {
    static inline const EntryType type{"action", Text::tr("Take an action")};
    Action action = required(&action, "action", Text::tr("Action"), actionsOf(*table().map));
    void apply(Table& table, Referee& referee) const;
};

QList<Prompt> actionPrompts(const Table& table);

} // namespace tableside::steam
