#pragma once

#include "rules/neutronium/universe.h"

namespace tableside::neutronium {

using Entry = Fields<Universe>;

// An entry by the player named, or else by whoever is due.
struct PlayerEntry : Entry {
    Seat player = defaulted(&player, "player", Text::tr("Player"), PlayerName{table().players}, table().player());
};

inline PlayerName anyPlayer(const Universe& universe)
{
    return {universe.players, universe.player()};
}

// A form offers no more tokens than a hex takes.
inline Number tokenCount(const Universe& universe, int least)
{
    return {least, 24, std::min(9, universe.settings.stackLimit)};
}

} // namespace tableside::neutronium
