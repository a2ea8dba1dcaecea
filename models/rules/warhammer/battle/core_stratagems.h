#pragma once

#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

QList<Stratagem> coreStratagems(const Edition& edition, const Mission& mission);

} // namespace tableside::warhammer
