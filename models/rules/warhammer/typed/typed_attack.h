#pragma once

#include "rules/warhammer/army/army.h"
#include "rules/warhammer/effects/combatant.h"
#include "rules/warhammer/typed/typed_line.h"

// What typed lines come to: the input of `tableside odds`, or a unit with rules like any other.
namespace tableside::warhammer {

// Refuses a line that has a word with no place.
void checkAllPlaced(const TypedLine& line);
// Refuses a profile that lacks a characteristic, or has a number past its limit.
void checkProfile(const TypedLine& line);

// These are the flags of the situation that the line sets, such as "halfRange".
QJsonObject situationOf(const TypedLine& line);

// The input of `tableside odds` for two profiles.
QJsonObject oddsInputOf(const TypedLine& attacker, const TypedLine& target);

// Whether the line says that its first weapon is for melee. With neither BS nor WS it does not say.
std::optional<bool> saysMelee(const TypedLine& line, int weapon = 0);

// The profile as a unit, with its characteristics alone. A weapon that does not say otherwise is as `isMelee` has it.
Unit unitOf(const TypedLine& line, bool isMelee);

// A rule for each ability and modifier in the line, which is known by the words that gave it.
QList<HeldRule> rulesOf(const TypedLine& line);

// The unit with the line's abilities and modifiers as its own, for a saved army.
struct KeptUnit {
    Unit unit;
    QList<Reading> readings; // There is one for each of its abilities.
};
KeptUnit keptUnitOf(const TypedLine& line, bool isMelee);

} // namespace tableside::warhammer
