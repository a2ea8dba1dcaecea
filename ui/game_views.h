#pragma once

#include "ui/common/play/game_views.h"

namespace tableside {

// Views are made anew for each screen, because their titles follow the language.
using MakeGameViews = GameViews (*)();

// The app hands its list of games' views to the window before it shows any screen.
void useGameViews(const QList<MakeGameViews>& makers);

QList<Tool> allTools();
// These are the home screen's first tiles, in their order there.
QList<Tool> quickTools();
GameViews viewsOf(const Game& game);

} // namespace tableside
