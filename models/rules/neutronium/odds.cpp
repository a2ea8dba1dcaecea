#include "rules/neutronium/odds.h"

#include "rules/dice/distribution.h"
#include "rules/neutronium/routes.h"

namespace tableside::neutronium {
namespace {

double chanceAt(const Universe& universe, Place place)
{
    return winChance(universe, universe.board.segments[place]);
}

QList<double> followUpWins(const Universe& universe, const QList<Place>& targets, int tokens)
{
    return mapped(targets.mid(0, tokens), [&](Place place) { return chanceAt(universe, place); });
}

// The chances of taking at least one, two, three… segments, given the chance of each combat. Unless it
// `stopsAtALoss`, each is fought whatever the others do.
QList<double> chancesOfTaking(const QList<double>& wins, bool stopsAtALoss)
{
    dice::Distribution taken;
    double unbroken = 1;
    QList<double> chances;
    for (const double win : wins) {
        taken = taken + dice::Distribution::binomial(1, win);
        chances << (unbroken *= win);
    }
    for (int index = 0; index < chances.size() && !stopsAtALoss; ++index)
        chances[index] = taken.atLeast(index + 1);
    return chances;
}

} // namespace

Bonuses bonusesAgainst(const Universe& universe, const Segment& held)
{
    const auto raceBonus = [&](Seat seat) { return universe.factions[seat].race == Race::MiTo ? 1 : 0; };
    Bonuses bonuses{raceBonus(universe.player()), raceBonus(held.holder.value_or(0)),
                    universe.variant == Variant::Momentum};
    if (universe.variant == Variant::Terrain && held.ground == Segment::Ground::Deposit)
        bonuses.defence += held.hasPort ? 2 : 1;
    if (universe.settings.buildingDefence == u"book")
        bonuses.defence += held.hasStation ? 5 : (held.hasBase ? 1 : 0) + held.colonies;
    return bonuses;
}

bool fallsAtOnce(const Universe& universe, const Segment& held)
{
    return held.tokens == 0 && universe.settings.undefended == u"falls";
}

std::pair<int, int> strengthRange(int tokens)
{
    return {tokens, 6 * std::max(1, tokens)};
}

double winChance(const Universe& universe, const Segment& held)
{
    // The attacker's die less the defender's is 2D6 − 7.
    static const dice::Distribution twoDice = dice::Distribution::die().times(2);
    return fallsAtOnce(universe, held) ? 1 : twoDice.atLeast(8 - bonusesAgainst(universe, held).lead());
}

QList<double> chainChances(const Universe& universe, const Combat& combat)
{
    const double first = winChance(universe, combat.held);
    // With no map, the other segments are taken to be like the first.
    const QList<double> wins = universe.keepsMap
                                   ? followUpWins(universe, followUpTargets(universe, combat.place), combat.tokens - 1)
                                   : QList<double>(combat.tokens - 1, first);
    QList<double> chances{first};
    for (const double chance : chancesOfTaking(wins, universe.settings.followUp == u"until-loss"))
        chances << first * chance;
    return chances;
}

QList<double> followUpChances(const Universe& universe)
{
    return chancesOfTaking(followUpWins(universe, openFollowUps(universe), universe.spareTokens),
                           universe.settings.followUp == u"until-loss");
}

QList<Place> followUpTargets(const Universe& universe, Place from)
{
    const Seat attacker = universe.player();
    QList<Place> targets = universe.board.placesWhere([&](Place place, const Segment& segment) {
        return from != nowhere && Board::areAdjacent(from, place) && segment.isRivalsOf(attacker) &&
               (hexOf(place) == hexOf(from) || whyNotStack(universe, attacker, hexOf(place), 1).isEmpty());
    });
    std::ranges::stable_sort(targets, std::greater(), [&](Place place) { return chanceAt(universe, place); });
    return targets;
}

QList<Place> openFollowUps(const Universe& universe)
{
    return filtered(followUpTargets(universe, universe.spareAt),
                    [&](Place place) { return !universe.followedUp.contains(place); });
}

} // namespace tableside::neutronium
