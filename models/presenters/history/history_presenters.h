#pragma once

#include "presenters/lone_battle.h"
#include "presenters/presenter.h"

namespace tableside::history {

GamePresenters presenters();

LoneBattleRules loneBattle();

} // namespace tableside::history
