#include "rules/history/odds.h"

#include "rules/dice/distribution.h"

namespace tableside::history {

Result resultOf(int attackDie, int defenceDie, int lead)
{
    return attackDie + lead > defenceDie ? Result::Win : attackDie + lead == defenceDie ? Result::Tie : Result::Loss;
}

bool rerolls(int attackDie, int defenceDie, int lead, Settings::Reroll policy)
{
    const Result result = resultOf(attackDie, defenceDie, lead);
    return result == Result::Win ||
           (result == Result::Tie && (policy == Settings::Reroll::Hold ? defenceDie < 6 : defenceDie == 1));
}

Odds battleOdds(const Defence& defence, int attackBonus, Settings::Reroll policy)
{
    using dice::Distribution;
    const int lead = attackBonus - defence.bonus;
    const Distribution attack = Distribution::highestOf(2);
    Odds odds{};
    for (int high = 1; high <= 6; ++high) {
        // Behind a fort, re-rolling the lower die is the best of three.
        Distribution held = Distribution::highestOf(defence.hasFort ? (defence.isBySea ? 3 : 2) : 1);
        if (defence.isBySea && !defence.hasFort)
            held = held.rerolled([&](int die) { return rerolls(high, die, lead, policy); });
        for (int die = 1; die <= 6; ++die)
            odds[size_t(resultOf(high, die, lead))] += attack[high] * held[die];
    }
    return odds;
}

SiegeOdds siegeOdds(const Defence& defence, int attackBonus, const QList<int>& track, int armies,
                    const Settings& settings)
{
    SiegeOdds siege;
    double reached = 1;
    for (int used = 1; used <= armies; ++used) {
        const int space = used - 2;
        if (space >= track.size() && (track.isEmpty() || !settings.fullTrackRepeats))
            break;
        const int bonus = space < 0 ? 0 : track.value(space, track.back());
        const auto [win, tie, loss] = battleOdds(defence, attackBonus + bonus, settings.rerollPolicy);
        // A tie empties the land, and one more army then walks in.
        const bool piecesReturn = settings.siegePieces == Settings::SiegePieces::Returned;
        const double walksIn = (piecesReturn ? 1 : used) < armies ? tie : 0;
        siege.takesLand += reached * (win + walksIn);
        siege.armiesSpent += reached * ((used > 1 && piecesReturn ? 0 : 1) + walksIn);
        reached *= loss;
    }
    return siege;
}

} // namespace tableside::history
