#pragma once

#include "rules/neutronium/universe.h"

namespace tableside::neutronium {

// The most pressing hint for a player with actions to spend, if there is one.
Text adviceFor(const Universe& universe, Seat seat);

} // namespace tableside::neutronium
