#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct Settle : Entry {
    static inline const EntryType type{"settle", Text::tr("Settle")};

    // The players whose income does not cover their expenses.
    static Seats mayBeShort(const Table& table);

    QMap<Seat, int> shortBy =
        table().usesChips()
            ? optional(&shortBy, "short", Text::tr("Short by $"),
                       MapOf{PlayerName{table().players, 0, mayBeShort(table())}, Number{0, largestAmount}},
                       {.isShown = !mayBeShort(table()).isEmpty()})
            : QMap<Seat, int>();

    void apply(Table& table, Referee& referee) const;
};

// The income that a company would lose to this round's reduction, as it stands.
int reductionDue(const Table& table, Company company);
Text reductionBands(const Map& map);
QList<Prompt> settlePrompts(const Table& table);

} // namespace tableside::steam
