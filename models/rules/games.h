#pragma once

#include "rules/core/game.h"

namespace tableside {

const QList<Game>& games();
// It stands for any title that the app does not guide.
const Game& otherGame();
// Refuses an id that is not one of games().
const Game& gameNamed(const Value& id);

} // namespace tableside
