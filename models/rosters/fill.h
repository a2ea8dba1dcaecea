#pragma once

#include "rosters/catalogue.h"

namespace tableside::warhammer {

// Gives a unit of a pasted list the statistics of the models and weapons that it names, and no others.
// The shared rules that its datasheet links to are added to `sharedRules`.
Unit filledUnit(Selection listed, const Army& army, const UnitSources& sources, QList<Ability>& sharedRules);

} // namespace tableside::warhammer
