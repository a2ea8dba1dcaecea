#pragma once

#include "rules/core/standings.h"
#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

// The first such entry ends the universe, and the second pays its bonuses.
struct End : Entry {
    static inline const EntryType type{"end", Text::tr("Ending")};
    std::optional<Seat> explorer =
        optional(&explorer, "explorer", Text::tr("Last explorer"), anyPlayer(table()), {.none = Text::tr("Nobody")});
    std::optional<Seat> discoverer = optional(&discoverer, "discoverer", Text::tr("Found the Core"), anyPlayer(table()),
                                              {.none = Text::tr("Nobody"), .isShown = !table().discoverer});
    std::optional<Seat> winner = optional(&winner, "winner", Text::tr("Winner"), anyPlayer(table()),
                                          {.none = Text::tr("By the score"), .isShown = !table().winner});
    void apply(Universe& universe, Referee& referee) const;
};

// Call it for a universe that is played on after all, so that no bonus is paid twice.
void takeBackEnding(Universe& universe, Referee& referee);
Prompt endingPrompt(const Universe& universe);
Standings standingsOf(const Universe& universe);

} // namespace tableside::neutronium
