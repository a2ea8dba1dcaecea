#pragma once

#include "journal/record.h"

namespace tableside {

// A play of the game, part of the way through.
Record demoOf(const Game& game);

} // namespace tableside
