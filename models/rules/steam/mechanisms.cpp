#include "rules/steam/mechanisms.h"

namespace tableside::steam {

OneOf usualActions()
{
    return oneOf<Action>(std::span(actionIds).first(size_t(Action::None)));
}

ListOf<Picked<Number>> playerCounts()
{
    return {.item = {{2, 6}, numberOptions(2, 6)}, .longest = 5, .isDistinct = true};
}

bool isAmong(int players, const QList<int>& counts)
{
    return counts.isEmpty() || counts.contains(players);
}

} // namespace tableside::steam
