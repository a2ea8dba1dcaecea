#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

// Where no map is kept, an entry says how many hexes its player gains or loses, and who had them.
struct HexChange : Entry {
    int gained =
        optional(&gained, "territories", Text::tr("Hexes gained"), Number{-19, 19}, {.isShown = !table().keepsMap});
    std::optional<Seat> from = optional(&from, "from", Text::tr("From"), anyPlayer(table()),
                                        {.none = Text::tr("Nobody"), .isShown = !table().keepsMap});
};
void countHexes(Universe& universe, Seat seat, const HexChange& hexes, Referee& referee);

struct Income : Entry {
    static inline const EntryType type{"income", Text::tr("Income", "in Nn")};
    void apply(Universe& universe, Referee& referee) const;
};

// It is for what cards, bonuses and upgrades bring, since no source gives those amounts.
struct OtherNn : Entry {
    static inline const EntryType type{"nn", Text::tr("Other Nn")};
    Seat player = required(&player, "player", Text::tr("Player"), anyPlayer(table()));
    int amount = optional(&amount, "amount", Text::tr("Nn gained"), Number{-9999, 9999});
    HexChange hexes = inlined(&hexes, table());
    void apply(Universe& universe, Referee& referee) const;
};

int portIncome(const Settings& settings, int ports);
// Brings the counts in step with the map, and the income with the counts.
void recount(Universe& universe, Referee& referee);
void pay(Universe& universe, Seat seat, int amount, const Text& reason, Referee& referee);
void gain(Universe& universe, Seat seat, int amount, const Text& reason, Referee& referee);
Prompt otherNnPrompt(const Universe& universe);
Prompt incomePrompt(const Universe& universe);

} // namespace tableside::neutronium
