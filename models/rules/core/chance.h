#pragma once

#include "rules/core/text.h"

namespace tableside {

// A chance as a percentage. It says 0% and 100% only when they are so.
Text percent(double chance);
// A mean, to one decimal place.
Text decimal(double number);

} // namespace tableside
