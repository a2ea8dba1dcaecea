#pragma once

#include "rules/core/game.h"
#include "rules/steam/table.h"

namespace tableside::steam {

Game game();
// The state must belong to this game.
const Table& tableOf(const State& state);

} // namespace tableside::steam
