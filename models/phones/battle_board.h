#pragma once

#include "phones/screen.h"

namespace tableside::warhammer {

// Adds both armies, or the attack, the dice or the datasheet that is in front of them.
void addBattle(Screen& screen, const PlayPresenter& play);
// Adds the dice of the attacker's draft that the defender is to roll.
void addDefendersRoll(Screen& screen, const PlayPresenter& attacker);

} // namespace tableside::warhammer
