#pragma once

#include "rosters/selection.h"

// Finds the rules that belong to an army or its detachment, and not to one unit.
namespace tableside::warhammer {

// Returns whether a list's setting of this name holds the detachment.
bool isDetachmentSetting(const QString& name);

// Adds each rule once, and leaves out core rules and the explanations of weapon abilities.
void addArmyRules(Army& army, const QList<Ability>& rules);

// Returns the shared rules that a unit, its models and its wargear link to.
QList<Ability> sharedRulesOf(const Selection& selection);

// Adds those of the shared rules whose own words say that they are the army's.
void addArmyWideRules(Army& army, const QList<Ability>& shared);

// Many lists give an army's rule only on its units. This adds those of `shared` that are the army's, and the units keep
// them too.
void addRulesFromUnits(Army& army, const QList<Ability>& shared);

} // namespace tableside::warhammer
