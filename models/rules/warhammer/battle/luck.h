#pragma once

#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/battle/battle.h"

#include <mutex>

namespace tableside::warhammer {

// An attack that was made, and what came of it. Its odds are worked out when first asked for, so entries stay quick.
class PastAttack
{
public:
    PastAttack(Attack attack, int woundsLost);

    int woundsLost() const { return m_woundsLost; }
    // There are no odds for an attack that is too large to work out.
    const std::optional<Distribution>& odds() const;

private:
    Attack m_attack;
    int m_woundsLost;
    mutable std::once_flag m_hasOdds;
    mutable std::optional<Distribution> m_odds;
};

// The wounds that a player dealt and could expect, over the attacks whose odds are known.
struct Luck {
    int rolled = 0;
    double expected = 0;
};
Luck luckOf(const Side& side);
// One sentence, with the share of all results of the same attacks that are worse.
Text describeLuck(const Battle& battle, Seat player);

} // namespace tableside::warhammer
