#pragma once

#include "rules/warhammer/battle/battle.h"
#include "rules/warhammer/squad/matchup.h"

namespace tableside::warhammer {

bool canFight(const Piece& piece);
// Says why it has nothing to fire, whatever the phase.
Text whyNoGun(const Battle& battle, const Piece& piece);
bool hasWeaponLeft(const Battle& battle, const Piece& piece);
Text whyNotAttack(const Battle& battle, const Piece& piece);
int attackersLeft(const Battle& battle);
Text whyNotTarget(const Battle& battle, const Piece& piece, const Piece& target);
// The attack as the battle fills it in, and the options that follow from the battle.
Matchup matchupIn(const Battle& battle, const Piece& piece, const Piece& target);
QJsonObject knownOptions(const Battle& battle, const Piece& piece);
// Gives the pick in the Fight phase to whoever has it.
void settleFightOrder(Battle& battle);

} // namespace tableside::warhammer
