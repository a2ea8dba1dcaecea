#pragma once

#include "rules/warhammer/attack/attack.h"
#include "rules/warhammer/effects/effect.h"

// The conditions of an effect that can differ from one weapon of an attack to the next.
namespace tableside::warhammer {

// Whether a phrase is the weapon's name, with or without its mode.
bool namesWeapon(const QStringList& phrases, const Weapon& weapon);
bool holdsFor(const Effect& effect, const Weapon& weapon, const Attack& attack);
// Such an effect is judged after the others have changed Strength, Toughness and Damage.
bool asksAboutCharacteristics(const Effect& effect);

} // namespace tableside::warhammer
