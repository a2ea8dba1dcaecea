#pragma once

#include "journal/journal.h"
#include "rules/warhammer/effects/readings.h"

namespace tableside::warhammer {

// Returns the readings that the players have corrected, by the key of their text.
Readings storedCorrections(Journal& journal);

// The correction then holds for every ability with the same text. Storing the grammar's own reading takes a
// correction away, so that a better grammar can read that text anew.
void storeCorrection(Journal& journal, const Ability& ability, const Reading& reading);

} // namespace tableside::warhammer
