#pragma once

#include "rules/neutronium/universe.h"

namespace tableside::neutronium {

// What each side adds to its die.
struct Bonuses {
    int attack = 0;
    int defence = 0;
    bool attackerWinsTies = false;

    int lead() const { return attack - defence + (attackerWinsTies ? 1 : 0); }
};
// The player whose turn it is attacks, and the holder of the segment defends.
Bonuses bonusesAgainst(const Universe& universe, const Segment& held);
bool fallsAtOnce(const Universe& universe, const Segment& held);
// The least and the most that so many tokens can sum to, where strengths decide.
std::pair<int, int> strengthRange(int tokens);
double winChance(const Universe& universe, const Segment& held);
// The chances of taking at least one, two, three… segments in an attack by the player whose turn it is, with follow-ups
// on the weakest segments beside it.
QList<double> chainChances(const Universe& universe, const Combat& combat);
// The same for the spare tokens that are waiting.
QList<double> followUpChances(const Universe& universe);
// The rivals' segments that a spare token may attack, the weakest first.
QList<Place> followUpTargets(const Universe& universe, Place from);

// The same for the spare tokens that are waiting, without the segments that they have tried.
QList<Place> openFollowUps(const Universe& universe);

} // namespace tableside::neutronium
