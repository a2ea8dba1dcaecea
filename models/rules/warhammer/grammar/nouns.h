#pragma once

#include "rules/warhammer/grammar/context.h"

namespace tableside::warhammer::grammar {

// Reads a list such as "Monster or Vehicle units". It gives nothing if any of it may be a state, such as "Afflicted".
// For a friend any name in capitals will do, since the rule's owner is known to have such units.
QStringList readKeywords(const QString& words, const Context& context, bool isFriend = false);

// Reads a phrase such as "models in the bearer's unit" or "a friendly Walker unit within 6" of this model".
std::optional<Party> readParty(const QString& words, const Context& context);

// Reads a phrase such as "this model's melee weapons", and narrows the context to those. It gives their owner.
std::optional<Party> readArms(const QString& words, Context& context);

// Narrows the context to a kind of weapon or attack, such as "ranged", "Psychic" or "salt lance or brine gun".
bool readWeaponKind(const QString& words, Context& context);

// Narrows the context to the other unit in an attack. What the app cannot know of it becomes an ask, after `lead`.
void readFoe(const QString& words, Context& context, const QString& lead);

// Reads what is said of a unit, such as "is Battle-shocked". It leaves the context alone if it gives false.
bool readState(const QString& words, bool isEnemy, Context& context);

} // namespace tableside::warhammer::grammar
