#pragma once

#include "rosters/catalogue.h"

namespace tableside::warhammer {

// A unit of a pasted list, with the statistics of what it names and nothing else.
Unit filledUnit(Selection listed, const Army& army, const UnitSources& sources);

} // namespace tableside::warhammer
