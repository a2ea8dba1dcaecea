#pragma once

#include "rosters/roster.h"
#include "rosters/selection.h"

namespace tableside::warhammer {

// Gives a unit of a pasted list the statistics of the models and weapons that it names, and no others.
// The shared rules that its datasheet links to are added to `sharedRules`.
Unit filledUnit(Selection listed, const Army& army, const UnitSources& sources, QList<Ability>& sharedRules);

// Returns the rules of the army's faction, and those of each detachment that it names.
QList<Ability> rulesFromCatalogue(const Catalogue& catalogue, const Army& army);

} // namespace tableside::warhammer
