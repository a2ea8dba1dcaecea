#pragma once

#include "rules/core/game.h"
#include "rules/history/world.h"

namespace tableside::history {

Game game();
// The state must belong to this game.
const World& worldOf(const State& state);

} // namespace tableside::history
