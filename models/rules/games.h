#pragma once

#include "rules/core/game.h"

namespace tableside {

const QList<Game>& games();
// Refuses an id that is not one of games().
const Game& gameNamed(const Value& id);

} // namespace tableside
