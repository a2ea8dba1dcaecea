#pragma once

#include "rules/warhammer/attack/guide.h"

// The wording of each roll, and how the app makes it when it is asked to.
namespace tableside::warhammer {

enum class Sum { Attacks, ExtraHits, OneDamage, DamageAgain, AllDamage, Melta, MortalWounds };

Text oneDieLabel(int sides);
Question sumQuestion(Sum purpose, const Handful& dice, const Texts& why = {});
Question hitQuestion(const Pool& pool, int attacks, const Texts& why);
// Asks how many critical hits take Lethal Hits, in an edition where that is optional.
Question lethalQuestion(int criticals);
Question woundQuestion(const Pool& pool, int hits, const Texts& why);
Question saveQuestion(int dice, const Save& save, const Texts& why);
// Asks for the second roll of failed saves, whose first roll was counted by its faces.
Question saveAgainQuestion(int dice, int need, const Texts& why);
// Given rising target numbers, counts for each the dice that fail it but pass the one before. The lowest die meets
// `firstNeed`, and a Command Re-roll is offered if it fails that.
Question facesQuestion(int dice, const QList<int>& needs, int firstNeed, const Texts& why);
Question damageQuestion(const Weapon& weapon, const Texts& why);
Question feelNoPainQuestion(int dice, int need, const Texts& why = {});
Question hazardQuestion(int dice, const Edition& edition);

} // namespace tableside::warhammer
