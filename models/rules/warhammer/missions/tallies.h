#pragma once

#include "rules/warhammer/battle/battle.h"

// What the board knows that a mission may ask about.
namespace tableside::warhammer {

// Notes how things stand as a turn begins.
void noteStartOfTurn(Battle& battle);

// How often the board thinks that the player has earned the award now. It is 0 where it cannot tell.
int suggestedCount(const Battle& battle, Seat player, const Award& award);

} // namespace tableside::warhammer
