#pragma once

#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

// Reads from the abilities' English texts when each is used.
QList<PhaseAbility> momentsOf(const QList<Ability>& abilities);

} // namespace tableside::warhammer
