#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

struct PlayEvent : TurnEntry {
    static inline const EntryType type{"event", Text::tr("Event")};
    Event card = inlined(&card, {table().epoch, false});
    void apply(World& world, Referee& referee) const;
};

Prompt eventPrompt(const World& world);

bool mayPlayKingdom(const World& world);
Prompt kingdomPrompt(const World& world);

} // namespace tableside::history
