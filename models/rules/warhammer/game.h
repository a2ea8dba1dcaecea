#pragma once

#include "rules/core/game.h"
#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

Game game();
// Of a state of this game.
const Battle& battleOf(const State& state);

} // namespace tableside::warhammer
