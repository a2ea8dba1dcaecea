#pragma once

#include "rules/core/game.h"

namespace tableside::steam {

Game game();

} // namespace tableside::steam
