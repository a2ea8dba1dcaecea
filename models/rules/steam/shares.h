#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct IssueShares : PlayerEntry {
    static constexpr auto type = "shares";
    static Text title() { return Text::tr("Issue shares"); }
    int count = required(&count, "count", Text::tr("Shares"), Number{0, largestAmount, mostShares}, {.start = 1});
};
void apply(Table& table, const IssueShares& entry, Referee& referee);

QList<Prompt> sharesPrompts(const Table& table);

} // namespace tableside::steam
