#pragma once

#include "rules/warhammer/army/army.h"

// What a text list named, but gave no statistics for.
namespace tableside::warhammer {

// Whether some model has no Toughness or Wounds.
bool lacksProfile(const Unit& unit);
// What models carry that is not among the unit's weapons.
QStringList wargearWithoutSheet(const Unit& unit);

} // namespace tableside::warhammer
