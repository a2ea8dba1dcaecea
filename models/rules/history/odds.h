#pragma once

#include "rules/history/world.h"

namespace tableside::history {

enum class Result { Win, Tie, Loss };
inline constexpr std::array resultIds{"win", "tie", "loss"};
Text nameOf(Result result);
using Odds = std::array<double, 3>; // by result

// `lead` is the attacker's bonuses less the defender's.
Result resultOf(int attackDie, int defenceDie, int lead);
// Whether a defender with no fort, invaded by sea, rolls again.
bool rerolls(int attackDie, int defenceDie, int lead, Settings::Reroll policy);
Odds battleOdds(const Defence& defence, int attackBonus, Settings::Reroll policy);

// The catapult, as an invasion has left it so far.
struct Siege {
    QList<int> track;
    int filled = 0;
    int tokensHeld = 0;
    int armiesOnTrack = 0;
    bool isLaid = false; // the next roll has the bonus of the last space filled
    bool isLost = false; // there is no next roll without another piece

    int bonus() const { return isLaid && !track.isEmpty() ? track.value(filled - 1, track.back()) : 0; }
    bool hasRoom(const Settings& settings) const
    {
        return !track.isEmpty() && (filled < track.size() || settings.fullTrackRepeats);
    }
};
Siege siegeOf(const World& world);

struct SiegeOdds {
    double takesLand = 0;
    double armiesSpent = 0; // with the one that stays
};
// The attacker is taken to besiege while pieces last, tokens first. `armies` includes those already invading.
SiegeOdds siegeOdds(const Defence& defence, int attackBonus, Siege siege, int armies, const Settings& settings);

} // namespace tableside::history
