#pragma once

#include "rules/core/game.h"
#include "rules/steam/table.h"

namespace tableside::steam {

Game game();
// Of a state of this game.
const Table& tableOf(const State& state);

} // namespace tableside::steam
