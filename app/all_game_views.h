#pragma once

#include "ui/game_views.h"

namespace tableside {

// This is the only list of what each game adds to the screens.
QList<MakeGameViews> allGameViews();

} // namespace tableside
