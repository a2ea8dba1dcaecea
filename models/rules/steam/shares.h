#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct IssueShares : PlayerEntry {
    static inline const EntryType type{"shares", Text::tr("Issue shares")};
    int count = required(&count, "count", Text::tr("Shares"), Number{0, largestAmount, table().map->numbers.mostShares},
                         {.start = 1});
    void apply(Table& table, Referee& referee) const;
};

QList<Prompt> sharesPrompts(const Table& table);

} // namespace tableside::steam
