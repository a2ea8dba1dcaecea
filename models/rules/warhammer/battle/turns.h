#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct Next : Entry {
    static inline const EntryType type{"next", Text::tr("End the phase")};
    void apply(Battle& battle, Referee& referee) const;
};

struct SetClock : Entry {
    static inline const EntryType type{"clock", Text::tr("Clock")};
    std::optional<Seat> player = defaulted(&player, "player", Text::tr("Player"), PlayerName{table().players}, {},
                                           {.none = Text::tr("Stopped")});
    void apply(Battle& battle, Referee& referee) const;
};

void beginPhase(Battle& battle, Phase phase, Referee& referee);
bool endsBattle(const Battle& battle);
Choice endPhaseChoice(const Battle& battle);
// Ends the phase, or leads to the scoring first if an award is due.
Choice nextChoice(const Battle& battle);
// Here and in the other modules, a `whyNot…` gives the rule that bars something, or nothing if it is allowed.
Text whyNotNow(const Battle& battle, const Piece& piece, Phase phase);
Text whyNotOnTable(const Piece& piece);

} // namespace tableside::warhammer
