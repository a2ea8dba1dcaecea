#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct GoFirst : PlayerEntry {
    static constexpr auto type = "first";
    static Text title() { return Text::tr("Going first"); }
    static bool isOffered(const Table& table) { return table.map->has(Rule::PayToGoFirst); }
    bool pays = required(&pays, "pay", Text::tr("Pay"), Flag());
};
void apply(Table& table, const GoFirst& entry, Referee& referee);

Seats offerOrder(const Table& table);
QList<Prompt> firstPlayerPrompts(const Table& table);

} // namespace tableside::steam
