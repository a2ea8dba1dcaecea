#pragma once

#include "rules/warhammer/army/army.h"

// Who carries what. Every change is made to the loadouts, and recount() then works the counts out from them.
namespace tableside::warhammer::edit {

inline constexpr int mostModelsTyped = 1000;

void recount(Unit& unit);
// Works out who carries what from the counts of profiles and weapons, for a unit that has no loadouts.
void deriveLoadouts(Unit& unit);

// Models come and go in the profile's first loadout, the plain one.
void setProfileModels(Unit& unit, int profile, int models);
// The most numerous loadout grows, and models leave in the order in which they die.
void resize(Unit& unit, int models);
// Splits a loadout where only some of its models gain or lose the weapon.
void setWeaponCount(Unit& unit, int weapon, int count);
void setCarried(Unit& unit, int loadout, int weapon, bool isCarried);
// Takes models from the profile's plain loadout, or gives them back. In the plain one it resizes the unit.
void setLoadoutModels(Unit& unit, int loadout, int models);
// Gives one model a loadout of its own, right after the one that it leaves.
void splitOffModel(Unit& unit, int loadout);

} // namespace tableside::warhammer::edit
