#pragma once

#include "rules/core/field.h"

// What every game says and checks about turns and phases.
namespace tableside {

Text gameIsOver();
Text phaseObjection(const Text& needed, const Text& present);
// The reason is empty if it is that seat's turn.
Text turnObjection(const Players& players, Seat due, Seat acting);
// Refuses a new turn order that is not the present one's players, each once.
void requireEveryoneOnce(const Players& players, const Seats& wanted, const Seats& present);

} // namespace tableside
