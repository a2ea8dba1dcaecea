#pragma once

#include "rules/core/game.h"
#include "rules/neutronium/universe.h"

namespace tableside::neutronium {

Game game();
// Of a state of this game.
const Universe& universeOf(const State& state);

} // namespace tableside::neutronium
