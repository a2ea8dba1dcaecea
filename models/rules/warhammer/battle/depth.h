#pragma once

#include "rules/core/game.h"
#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

OneOf depths();

struct SetDepth : Entry {
    static inline const EntryType type{"depth", Text::tr("What to track")};

    Depth depth = required(&depth, "depth", type.title, depths(), {.start = depths().write(int(table().depth))});

    void apply(Battle& battle, Referee& referee) const;
};

// Drops the rolls and the marks that the battle's depth does not ask about.
void keepToDepth(Battle& battle);
// Whether moves, attacks and the like are entered now. Leaders and transports are set up at any depth.
bool tracksActions(const Battle& battle);

// At a lighter depth a turn has two steps, of which the second stands for all the phases after Command.
PhaseLabel stepOfTurn(const Battle& battle, Phase phase);

} // namespace tableside::warhammer
