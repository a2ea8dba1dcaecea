#pragma once

#include "rules/history/world.h"

namespace tableside::history {

enum class Result { Win, Tie, Loss };
inline constexpr std::array resultIds{"win", "tie", "loss"};
using Odds = std::array<double, 3>; // by result

// `lead` is the attacker's bonuses less the defender's.
Result resultOf(int attackDie, int defenceDie, int lead);
// Whether a defender with no fort, invaded by sea, rolls again.
bool rerolls(int attackDie, int defenceDie, int lead, Settings::Reroll policy);
Odds battleOdds(const Defence& defence, int attackBonus, Settings::Reroll policy);

struct SiegeOdds {
    double takesLand = 0;
    double armiesSpent = 0; // with the one that stays
};
// For an attacker who besieges while armies last. `track` holds the bonuses of the spaces still empty.
SiegeOdds siegeOdds(const Defence& defence, int attackBonus, const QList<int>& track, int armies,
                    const Settings& settings);

} // namespace tableside::history
