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

struct FinalFaction : Fields<> {
    int nn = required(&nn, "nn", Text::tr("Nn"), Number{0, 9999}, blank);
    int paradoxes = defaulted(&paradoxes, "paradoxes", Text::tr("Paradox X"), Number{0, 3});
    int territories = defaulted(&territories, "territories", Text::tr("Hexes"), Number{0, 19});
    int artifacts = defaulted(&artifacts, "artifacts", Text::tr("Artifacts"), Number{0, 41});
    int bases = defaulted(&bases, "bases", Text::tr("Bases"), Number{0, 19});
};

// The Nn are those before the bonuses, which it pays.
struct Tally : Entry {
    static inline const EntryType type = tallyType();
    static bool isOffered(const Universe& universe) { return !universe.keepsMap; }

    QMap<Seat, FinalFaction> factions =
        required(&factions, "players", {}, startingNumbers<FinalFaction>(table().players));
    End ending = inlined(&ending, table());

    void apply(Universe& universe, Referee& referee) const;
};

// The bases needed, and what they pay.
std::pair<int, int> baseBonus(const Universe& universe);
// Names what the players hold more of than the box or the board has.
Text whyNotThesePieces(const Universe& universe);
Text whyNotTheseHexes(const Universe& universe);
// Call it for a universe that is played on after all, so that no bonus is paid twice.
void takeBackEnding(Universe& universe, Referee& referee);
Prompt endingPrompt(const Universe& universe);
Standings standingsOf(const Universe& universe);

} // namespace tableside::neutronium
