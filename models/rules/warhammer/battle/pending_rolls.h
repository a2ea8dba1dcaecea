#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

// The best Leadership among its living models, if its list gives one.
std::optional<int> leadershipOf(const Piece& piece);

struct BattleShockTest : UnitEntry {
    static inline const EntryType type{"test", Text::tr("Battle-shock")};
    bool isDecidedByRoll() const { return roll && table().find(unit) && leadershipOf(*table().find(unit)); }
    std::optional<int> roll = optional(&roll, "roll", Text::tr("Roll"), Number{2, 12}, hidden);
    bool hasPassed = !isDecidedByRoll() && required(&hasPassed, "passed", Text::tr("Passed"), Flag(), {.start = true});
    void apply(Battle& battle, Referee& referee) const;
};

struct OwedRoll : UnitEntry {
    static inline const EntryType type{"roll", Text::tr("An owed roll")};
    int failed = required(&failed, "failed", Text::tr("Failed"), Number{0, 1'000'000, 99});
    void apply(Battle& battle, Referee& referee) const;
};

void oweBattleShockTests(Battle& battle);
Prompt pendingRollPrompt(const Battle& battle);
bool owes(const Battle& battle, const Piece& piece, PendingRoll::Kind kind);
std::optional<PendingRoll> takePendingRoll(Battle& battle, const Piece& piece,
                                           std::initializer_list<PendingRoll::Kind> kinds);
// Only overrides can pile up so many rolls. Dropping the last keeps each further entry quick.
void limitPendingRolls(Battle& battle, Referee& referee);

} // namespace tableside::warhammer
