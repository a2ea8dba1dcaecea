#pragma once

#include "rules/warhammer/attack/attack.h"
#include "rules/warhammer/effects/change.h"

// What each kind of change does to the numbers that the dice engine takes.
namespace tableside::warhammer {

// Such a change is made to a group of the target. Any other is made to a weapon.
bool isOfModels(Change::What what);
// Values are replaced, and modifiers waived, before anything is added.
bool comesFirst(Change::What what);

// `isNamed` says that the rule names this weapon. Returns false if the weapon is left as it was.
bool applyChange(const Change& change, Weapon& weapon, const Attack& attack, bool isNamed);
void applyChange(const Change& change, Group& group);
// Brings the characteristics back within the rules' bounds, once every change is made.
void limitCharacteristics(Weapon& weapon);

// The explanation of the target number that this kind of change bears on.
Texts Reasons::*reasonsFor(const Change& change);

} // namespace tableside::warhammer
