#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

struct PlayEvent : TurnEntry {
    static constexpr auto type = "event";
    static Text title() { return Text::tr("Event"); }
    Event card = inlined(&card, {table().epoch, false});
};
void apply(World& world, const PlayEvent& entry, Referee& referee);

Prompt eventPrompt(const World& world);

} // namespace tableside::history
