#pragma once

#include "ui/game_views.h"

namespace tableside::neutronium {

GameViews views();

} // namespace tableside::neutronium
