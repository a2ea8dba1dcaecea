#pragma once

#include "ui/game_views.h"

namespace tableside::history {

GameViews views();

} // namespace tableside::history
