#pragma once

#include "ui/common/play/game_views.h"

namespace tableside::history {

GameViews views();

} // namespace tableside::history
