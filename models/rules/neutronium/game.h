#pragma once

#include "rules/core/game.h"
#include "rules/neutronium/universe.h"

namespace tableside::neutronium {

Game game();
// The state must belong to this game.
const Universe& universeOf(const State& state);

} // namespace tableside::neutronium
