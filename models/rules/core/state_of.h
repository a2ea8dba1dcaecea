#pragma once

#include "rules/core/game.h"

namespace tableside {

// One type of entry. Its rule reads the entry's fields into typed values, and changes the game's table.
template <typename Table>
struct EntryKind {
    const char* id;
    void (*apply)(Table& table, const Reader& entry, Referee& referee);
};

template <typename Table, size_t Count>
void applyByType(const std::array<EntryKind<Table>, Count>& kinds, Table& table, const Reader& entry, Referee& referee)
{
    std::array<const char*, Count> ids{};
    std::ranges::transform(kinds, ids.begin(), &EntryKind<Table>::id);
    kinds[entry["type"].toIndex(ids)].apply(table, entry, referee);
}

// A State around a game's own struct, which has `players`. `Self::step(table, entry, referee)` changes a copy of it.
template <typename Self, typename Table>
class StateOf : public State
{
public:
    explicit StateOf(Table table)
        : m_table(std::move(table))
    {
    }

    const Table& table() const { return m_table; }
    const Players& players() const override { return m_table.players; }

    StatePointer apply(const Reader& entry, Referee& referee) const override
    {
        Table next = m_table;
        Self::step(next, entry, referee);
        return std::make_shared<Self>(std::move(next));
    }

private:
    Table m_table;
};

} // namespace tableside
