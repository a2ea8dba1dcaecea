#pragma once

#include "ui/common/play/game_views.h"

namespace tableside::steam {

GameViews views();

} // namespace tableside::steam
