#pragma once

#include "ui/common/play/game_views.h"

namespace tableside::neutronium {

GameViews views();

} // namespace tableside::neutronium
