#pragma once

#include "rules/core/game.h"

#include <functional>

class QWidget;

namespace tableside {

// A tab for each guided game. A tap passes its game to `open`.
QWidget* gameTabs(const Game& chosen, const std::function<void(const Game&)>& open);

} // namespace tableside
