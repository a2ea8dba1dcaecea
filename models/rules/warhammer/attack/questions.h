#pragma once

#include "rules/warhammer/attack/guide.h"

// The wording of each roll, and how the app makes it when it is asked to.
namespace tableside::warhammer {

Question sumQuestion(const Text& purpose, const Handful& dice);
Question hitQuestion(const Pool& pool, int attacks, const Texts& why);
Question woundQuestion(const Pool& pool, int hits, const Texts& why);
Question saveQuestion(int dice, int need, const Texts& why);
// The count of each face that some group fails on.
Question facesQuestion(int dice, int highestNeed, const Texts& why);
Question damageQuestion(const Weapon& weapon, int woundsLeft);
Question feelNoPainQuestion(int dice, int need);
Question hazardQuestion(int dice, const Edition& edition);

} // namespace tableside::warhammer
