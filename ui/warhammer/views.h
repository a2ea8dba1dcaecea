#pragma once

#include "ui/common/play/game_views.h"

namespace tableside::warhammer {

GameViews views();

} // namespace tableside::warhammer
