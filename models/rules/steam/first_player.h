#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct GoFirst : PlayerEntry {
    static inline const EntryType type{"first", Text::tr("Going first")};
    static bool isOffered(const Table& table) { return table.map->has(Rule::PayToGoFirst); }
    bool pays = required(&pays, "pay", Text::tr("Pay"), Flag());
    void apply(Table& table, Referee& referee) const;
};

Seats offerOrder(const Table& table);
QList<Prompt> firstPlayerPrompts(const Table& table);

} // namespace tableside::steam
