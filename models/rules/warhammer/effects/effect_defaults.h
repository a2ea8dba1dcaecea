#pragma once

#include "rules/warhammer/effects/effect.h"

// What an effect that a player makes by hand starts from, and what it must have.
namespace tableside::warhammer {

bool kindTakesAmount(Change::What what);
bool kindTakesDice(Change::What what);
int likeliestAmount(Change::What what);
Role likeliestRole(Change::What what);
// A rule that is declared, or that depends on a distance, must be a switch. Otherwise it would always apply.
void makeSwitchIfNeeded(Effect& effect);

} // namespace tableside::warhammer
