#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct Grow : Entry {
    static inline const EntryType type{"growth", Text::tr("Goods growth")};
    QList<int> light = optional(&light, "light", Text::tr("Light"), Dice(table().players.count(), longestList));
    QList<int> dark = optional(&dark, "dark", Text::tr("Dark"), Dice(table().players.count(), longestList));
    void apply(Table& table, Referee& referee) const;
};

QList<Prompt> growthPrompts(const Table& table);

} // namespace tableside::steam
