#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct Next : Entry {
    static constexpr auto type = "next";
    static Text title() { return Text::tr("End the phase"); }
};
void apply(Battle& battle, const Next& entry, Referee& referee);

struct SetClock : Entry {
    static constexpr auto type = "clock";
    static Text title() { return Text::tr("Clock"); }
    std::optional<Seat> player = defaulted(&player, "player", Text::tr("Player"), PlayerName{table().players}, {},
                                           {.none = Text::tr("Stopped")});
};
void apply(Battle& battle, const SetClock& entry, Referee& referee);

void beginPhase(Battle& battle, Phase phase, Referee& referee);
Choice nextChoice(const Battle& battle);
// Here and in the other modules, a `whyNot…` gives the rule that bars something, or nothing if it is allowed.
Text whyNotNow(const Battle& battle, const Piece& piece, Phase phase);
Text whyNotOnTable(const Piece& piece);

} // namespace tableside::warhammer
