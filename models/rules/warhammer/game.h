#pragma once

#include "rules/core/game.h"
#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

Game game();
// The state must belong to this game.
const Battle& battleOf(const State& state);

} // namespace tableside::warhammer
