#pragma once

#include "ui/game_views.h"

namespace tableside::steam {

GameViews views();

} // namespace tableside::steam
