#pragma once

#include "rules/core/types.h"
#include "rules/steam/table.h"

namespace tableside::steam {

// No house rule lays more tiles, crosses more links or rolls more dice than this at once.
inline constexpr int longestList = 30;

using Entry = Fields<Table>;

// An entry by one player. Its form starts on whoever is due.
struct PlayerEntry : Entry {
    Seat player = required(&player, "player", Text::tr("Player"), PlayerName{table().players, table().due.value(0)});
};

} // namespace tableside::steam
