#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct Settle : Entry {
    static constexpr auto type = "settle";
    static Text title() { return Text::tr("Settle"); }
};
void apply(Table& table, const Settle& entry, Referee& referee);

QList<Prompt> settlePrompts(const Table& table);

} // namespace tableside::steam
