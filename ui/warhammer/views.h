#pragma once

#include "ui/game_views.h"

namespace tableside::warhammer {

GameViews views();

} // namespace tableside::warhammer
