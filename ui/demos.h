#pragma once

#include "journal/record.h"

namespace tableside {

// Returns a play of the game that is part of the way through.
Record demoOf(const Game& game);

} // namespace tableside
