#pragma once

#include "rules/warhammer/battle/phases.h"

// What the board offers once a unit is tapped.
namespace tableside::warhammer {

// Whether the unit can still act in this phase.
bool isReady(const Battle& battle, const Piece& piece);
// Its marks, such as "Advanced, Engaged, Marker 2".
Text marksOf(const Battle& battle, const Piece& piece);
// "M6″ T4 Sv3+ W2 Ld6+ OC2", of the model that takes the next wound.
Text profileLine(const Piece& piece);
// What to do next with it, or why it cannot act.
Text hintFor(const Battle& battle, const Piece& piece);

// For this phase: its moves, stratagems and so on.
QList<Choice> unitActions(const Battle& battle, const Piece& piece);
// At any time: markers, healing, and which model dies.
QList<Choice> upkeepActions(const Battle& battle, const Piece& piece);
// With a second unit, friend or foe.
QList<Choice> pairActions(const Battle& battle, const Piece& piece, const Piece& other);
// Whether tapping `other` second means an attack on it.
bool meansAttack(const Battle& battle, const Piece& piece, const Piece& other);

} // namespace tableside::warhammer
