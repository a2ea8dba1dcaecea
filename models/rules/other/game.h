#pragma once

#include "rules/core/game.h"

namespace tableside::other {

// Any other title: its players, and their points by rounds or at the end.
Game game();

} // namespace tableside::other
