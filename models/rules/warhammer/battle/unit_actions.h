#pragma once

#include "rules/warhammer/battle/battle.h"

// What the board offers once a unit is tapped.
namespace tableside::warhammer {

struct UnitAction {
    Text label;
    Text result;
    QJsonObject entry;
    std::optional<Field> count; // asked for before the entry is sent
    bool isLikely = false;
};
using UnitActions = QList<UnitAction>;

// Why the unit can do nothing more in this phase.
Text whyNotAct(const Battle& battle, const Piece& piece);
bool isReady(const Battle& battle, const Piece& piece);
// The one that is in the middle of something, such as Overwatch or an attack with more targets.
const Piece* unitInHand(const Battle& battle);

// Gives the unit the mortal wounds of the Deadly Demise that is being asked about.
std::optional<UnitAction> blastAction(const Battle& battle, const Piece& piece);
// Lists what the unit can do in this phase: its moves, stratagems and so on.
UnitActions unitActions(const Battle& battle, const Piece& piece);
// Lists the stratagems with which the unit's player could answer an attack on it.
UnitActions reactions(const Battle& battle, const Piece& target);
// Lists what can be corrected at any time: wounds, which model dies, engagement and Battle-shock.
UnitActions upkeepActions(const Battle& battle, const Piece& piece);
// Steps on or off a marker.
QJsonObject markerEntry(const Battle& battle, const Piece& piece, int marker);
// Lists what the unit can do with a second unit, friend or foe.
UnitActions pairActions(const Battle& battle, const Piece& piece, const Piece& other);

// Whether tapping `other` second means an attack on it, or a charge at it, allowed or not.
bool meansAttack(const Battle& battle, const Piece& piece, const Piece& other);
bool meansCharge(const Battle& battle, const Piece& piece, const Piece& other);
// The rule that bars that attack or charge, or that bars leading or boarding a friend.
Text whyNotGoFor(const Battle& battle, const Piece& piece, const Piece& other);
// Whether the board points it out as a target for the unit.
bool isLikelyTarget(const Battle& battle, const Piece& piece, const Piece& other);

} // namespace tableside::warhammer
