#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

// Each amount that the levy can be, with the faces of the die that bring it.
Picked<Number> levyAmounts(const Levy& levy);

struct Settle : Entry {
    static inline const EntryType type{"settle", Text::tr("Settle")};

    // The players whose income does not cover their expenses.
    static Seats mayBeShort(const Table& table);

    int levy = table().map->levy
                   ? required(&levy, "levy", Text::fromData(table().map->levy->name), levyAmounts(*table().map->levy))
                   : 0;
    QMap<Seat, int> levyShortBy = table().map->levy && table().usesChips()
                                      ? optional(&levyShortBy, "levyShort", Text::tr("Short of the levy by $"),
                                                 MapOf{PlayerName{table().players, 0, table().order}, Number{0, 99}})
                                      : QMap<Seat, int>();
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
