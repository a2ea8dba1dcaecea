#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct Grow : Entry {
    static constexpr auto type = "growth";
    static Text title() { return Text::tr("Goods growth"); }
    QList<int> light = optional(&light, "light", Text::tr("Light"), Dice(table().players.count(), longestList));
    QList<int> dark = optional(&dark, "dark", Text::tr("Dark"), Dice(table().players.count(), longestList));
};
void apply(Table& table, const Grow& entry, Referee& referee);

QList<Prompt> growthPrompts(const Table& table);

} // namespace tableside::steam
