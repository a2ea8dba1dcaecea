#include "rules/history/odds.h"

#include "rules/dice/distribution.h"

namespace tableside::history {

Text nameOf(Result result)
{
    return std::array{Text::tr("Win"), Text::tr("Tie"), Text::tr("Loss")}[size_t(result)];
}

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

Siege siegeOf(const World& world)
{
    const Invasion& invasion = *world.invasion;
    return {world.box.siegeTrack,
            world.trackSpaces,
            world.force.siegeTokens,
            invasion.siegeArmies,
            invasion.siegeArmies + invasion.siegeTokens > 0,
            invasion.isLost};
}

SiegeOdds siegeOdds(const Defence& defence, int attackBonus, Siege siege, int armies, const Settings& settings)
{
    const bool piecesReturn = settings.siegePieces == Settings::SiegePieces::Returned;
    const auto inHand = [&] { return armies - 1 - siege.armiesOnTrack; };
    SiegeOdds odds{0, 1.0 + (piecesReturn ? 0 : siege.armiesOnTrack)};
    double reached = 1;
    while (!siege.isLost || (siege.hasRoom(settings) && siege.tokensHeld + inHand() > 0)) {
        if (siege.isLost) {
            const bool takesArmy = siege.tokensHeld == 0;
            siege.tokensHeld -= takesArmy ? 0 : 1;
            siege.armiesOnTrack += takesArmy ? 1 : 0;
            odds.armiesSpent += takesArmy && !piecesReturn ? reached : 0;
            ++siege.filled;
            siege.isLaid = true;
        }
        const auto [win, tie, loss] = battleOdds(defence, attackBonus + siege.bonus(), settings.rerollPolicy);
        // A tie empties the land, and one more army then walks in.
        const double walksIn = (piecesReturn ? armies - 1 : inHand()) > 0 ? tie : 0;
        odds.takesLand += reached * (win + walksIn);
        odds.armiesSpent += reached * walksIn;
        reached *= loss;
        siege.isLost = true;
    }
    return odds;
}

} // namespace tableside::history
