#pragma once

#include "rules/warhammer/battle/battle.h"

// What the board says of a unit.
namespace tableside::warhammer {

// Its marks, the weightiest first, such as "Below half, Engaged, ⚑2, Shot".
Text marksOf(const Battle& battle, const Piece& piece);
// Its main profile, such as "M6 T4 Sv3+ W2 Ld6 OC2", and then ever shorter forms of it.
Texts profileLines(const Piece& piece);
// Whether its main model is down to the wounds that its Damaged ability names.
bool isDamaged(const Piece& piece);
// What to do next with it, or why it cannot act.
Text hintFor(const Battle& battle, const Piece& piece);

// A warning about a target that only the players can judge.
Text cautionAbout(const Battle& battle, const Piece& target);

} // namespace tableside::warhammer
