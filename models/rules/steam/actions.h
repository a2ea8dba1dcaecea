#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

// The actions that the map has, each with its digit.
OneOf actionsOf(const Map& map);
// The same, with “No action”.
OneOf actionOrNone(const Map& map);

struct TakeAction : PlayerEntry {
    static constexpr auto type = "action";
    static Text title() { return Text::tr("Take an action"); }
    Action action = required(&action, "action", Text::tr("Action"), actionsOf(*table().map));
};
void apply(Table& table, const TakeAction& entry, Referee& referee);

QList<Prompt> actionPrompts(const Table& table);

} // namespace tableside::steam
