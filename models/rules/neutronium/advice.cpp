#include "rules/neutronium/advice.h"

#include "rules/neutronium/odds.h"
#include "rules/neutronium/routes.h"

namespace tableside::neutronium {
namespace {

Text portAdvice(const Universe& universe, Seat seat)
{
    if (universe.factions[seat][Piece::Port] == 0)
        return {};
    for (const Place place : exposedSegments(universe, seat)) {
        if (universe.board.segments[place].hasPort)
            return Text::tr("A rival can reach your port on %1. Guard it first.").with(placeName(place));
    }
    return {};
}

// A stack beside several segments can take one and follow up on the rest.
Text threatAdvice(const Universe& universe, Seat seat)
{
    const Board& board = universe.board;
    const auto isStack = [&](Place place, const Segment& segment) {
        return segment.isRivalsOf(seat) && segment.tokens > 0 &&
               board.tokensIn(hexOf(place), segment.holder.value_or(seat)) > 1;
    };
    for (const Place stack : board.placesWhere(isStack)) {
        const auto isThreatened = [&](Place place) { return Board::areAdjacent(stack, place); };
        if (const int count = int(std::ranges::count_if(board.heldBy(seat), isThreatened)); count > 1)
            return Text::tr("The stack on %1 threatens %2 of your segments. Bring reserves before it attacks.")
                .with(placeName(stack), count);
    }
    return {};
}

Text attackAdvice(const Universe& universe, Seat seat)
{
    const Board& board = universe.board;
    Text advice;
    for (const Place from : board.stacksOf(seat)) {
        const bool isStack = board.tokensIn(hexOf(from), seat) > 1 && universe.canSpend(2);
        for (const Place target : followUpTargets(universe, from)) {
            const Segment& held = board.segments[target];
            if (universe.factions[held.holder.value_or(seat)].race == Race::MiTo && !fallsAtOnce(universe, held))
                advice = Text::tr("Mi-TO adds 1 on %1. Going round may cost less.").with(placeName(target));
            else if (isStack && !followUpTargets(universe, target).isEmpty())
                return Text::tr("Attack %1 with several tokens, and the spare ones follow up for free.")
                    .with(placeName(target));
        }
    }
    return advice;
}

Text openingAdvice(const Universe& universe)
{
    constexpr int lastUniverseOfMoving = 3;
    if (universe.round > 1)
        return {};
    if (universe.number <= lastUniverseOfMoving)
        return Text::tr("In the first universes, actions are best spent on moving.");
    return universe.number >= largeBoardFrom ? Text::tr("Weigh each move against what the action could build.")
                                             : Text();
}

} // namespace

Text adviceFor(const Universe& universe, Seat seat)
{
    if (universe.phase != Phase::Actions || seat != universe.player() || universe.isBusy() || !universe.hasBudget() ||
        !universe.canSpend(1))
        return {};
    Text advice;
    for (const auto source : {portAdvice, threatAdvice, attackAdvice}) {
        if (advice.isEmpty() && universe.keepsMap)
            advice = source(universe, seat);
    }
    if (advice.isEmpty())
        advice = openingAdvice(universe);
    return advice.isEmpty() ? Text() : Text::tr("Hint: %1").with(advice);
}

} // namespace tableside::neutronium
