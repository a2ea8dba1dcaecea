#pragma once

#include "presenters/view.h"
#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/squad/matchup.h"

// The window and the phones say these of an attack in the same words.
namespace tableside::warhammer {

Text headlineOf(const Odds& odds);
Text funnelText(const Funnel& funnel);
Button chipButton(const Chip& chip);

} // namespace tableside::warhammer
