#include "rules/core/turn_rules.h"

namespace tableside {

Text gameIsOver()
{
    return Text::tr("The game is over.");
}

Text phaseObjection(const Text& needed, const Text& present)
{
    return Text::tr("That belongs to the phase “%1”, and the game is at “%2”.").with(needed, present);
}

Text turnObjection(const Players& players, Seat due, Seat acting)
{
    return due == acting ? Text()
                         : Text::tr("It is %1’s turn, not %2’s.").with(players.name(due), players.name(acting));
}

void requireEveryoneOnce(const Players& players, const Seats& wanted, const Seats& present)
{
    if (!std::ranges::is_permutation(wanted, present))
        throw Refusal(Text::tr("The order must name each of %1 once.").with(players.names(present)));
}

} // namespace tableside
