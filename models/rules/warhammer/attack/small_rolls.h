#pragma once

#include "rules/core/prompt.h"
#include "rules/warhammer/edition.h"

// The rolls outside an attack.
namespace tableside::warhammer {

// Returns the chance to pass a charge or a Battle-shock test. 2D6 is re-rolled whole.
double chanceOn2D6(int need, bool withReroll = false);
double advanceChance(int inches, bool withReroll = false);
// The chance that every test is passed. The re-roll is for one die.
double hazardsPassed(int tests, const Edition& edition, bool withReroll = false);
// The roll that closes a gap in the open.
int chargeNeed(double gap, const Edition& edition);

// Charge and Battle-shock, Advance, Hazardous: each with and without a re-roll.
QList<std::pair<Text, Statement>> smallRollTables(const Edition& edition);

} // namespace tableside::warhammer
