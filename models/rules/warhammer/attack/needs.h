#pragma once

#include "rules/warhammer/attack/plan.h"

// What the situation does to a weapon's hit roll.
namespace tableside::warhammer {

bool firesBlind(const Weapon& weapon, const Attack& attack);
bool meetsCover(const Weapon& weapon, const Attack& attack);
bool forbidsHitRerolls(const Weapon& weapon, const Attack& attack);
Test hitTest(const Weapon& weapon, const Attack& attack, Texts* reasons);

} // namespace tableside::warhammer
