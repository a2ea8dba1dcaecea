#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct Settle : Entry {
    static inline const EntryType type{"settle", Text::tr("Settle")};
    void apply(Table& table, Referee& referee) const;
};

QList<Prompt> settlePrompts(const Table& table);

} // namespace tableside::steam
