#pragma once

#include "presenters/lone_battle.h"
#include "presenters/presenter.h"

namespace tableside::neutronium {

GamePresenters presenters();

LoneBattleRules loneCombat();

} // namespace tableside::neutronium
