#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

struct Grow : Entry {
    static inline const EntryType type{"growth", Text::tr("Goods growth")};
    Dice dice() const { return {table().growthDice(), longestList}; }
    QList<int> light = optional(&light, "light", Text::tr("Light"), dice());
    QList<int> dark =
        optional(&dark, "dark", Text::tr("Dark"), dice(), {.isShown = !table().map->has(Rule::LightDiceOnly)});
    void apply(Table& table, Referee& referee) const;
};

// What a table that grows its goods by itself must know.
Text growthByHand(const Table& table);
QList<Prompt> growthPrompts(const Table& table);

} // namespace tableside::steam
