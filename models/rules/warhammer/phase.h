#pragma once

#include "rules/core/text.h"

#include <array>

namespace tableside::warhammer {

enum class Phase { Deploy, Command, Movement, Shooting, Charge, Fight, Finished };
inline constexpr std::array phaseIds{"deploy", "command", "movement", "shooting", "charge", "fight", "finished"};
Text nameOf(Phase phase);

// Whose turn, as one player sees it.
enum class Turn { Any, Own, Enemy };

} // namespace tableside::warhammer
