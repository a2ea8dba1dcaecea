#pragma once

#include "rules/warhammer/army/army.h"

// Adding, naming and removing the lines of a datasheet. Loadouts refer to them by name, and are kept in step.
namespace tableside::warhammer::edit {

// The first profile takes over the models that a list left without one.
void addProfile(Unit& unit);
void renameProfile(Unit& unit, int profile, const QString& name);
void removeProfile(Unit& unit, int profile);

// It is the first wargear that is carried but has no statistics; or else a new weapon for every model.
void addWeapon(Unit& unit);
// A copy of the weapon, right after it, as another of its modes.
void addMode(Unit& unit, int weapon);
void renameWeapon(Unit& unit, int weapon, const QString& name);
// Joining a weapon's modes puts it in the same hands as they are.
void setModeOf(Unit& unit, int weapon, const QString& modeOf);
void removeWeapon(Unit& unit, int weapon);

void addAbility(Unit& unit);
void renameAbility(Unit& unit, int ability, const QString& name);
void removeAbility(Unit& unit, int ability);

} // namespace tableside::warhammer::edit
