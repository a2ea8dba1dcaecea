#pragma once

#include "rules/core/game.h"
#include "rules/core/result.h"
#include "rules/core/schema.h"

namespace tableside {

// One type of entry, from its declared struct, which has a `type` and an `apply()`.
// Three things are optional: `takes(json)` chooses among structs that share a type, `isOffered(table)` says whether
// this play has a use for the form, and `variants(table)` gives the forms of a type that has several.
template <typename Table>
struct EntryKind {
    QString type;
    bool (*takes)(const Reader& json);
    void (*applyTo)(Table& table, const Reader& json, Referee& referee);
    QList<Prompt> (*newForms)(const Table& table);
    Prompt (*editForm)(const Table& table, const Reader& json);

    template <typename Entry>
    static EntryKind of()
    {
        EntryKind kind{
            Entry::type, nullptr,
            [](Table& table, const Reader& json, Referee& referee) { read<Entry>(json, table).apply(table, referee); },
            formsOf<Entry>, editFormOf<Entry>};
        if constexpr (requires { Entry::takes; })
            kind.takes = Entry::takes;
        return kind;
    }

    template <typename Entry>
    static QList<Prompt> formsOf(const Table& table)
    {
        if constexpr (requires { Entry::isOffered(table); }) {
            if (!Entry::isOffered(table))
                return {};
        }
        if constexpr (requires { Entry::variants(table); })
            return Entry::variants(table);
        else
            return {formOf(Entry{table})};
    }
};

// A State around a game's own struct, which has `players`. `Self::step(table, entry, referee)` changes a copy of it.
// The entries are listed in the order of their forms.
template <typename Self, typename Table, const auto& phaseIds, typename... Entries>
class StateOf : public State
{
public:
    explicit StateOf(Table table)
        : m_table(std::move(table))
    {
    }

    // The first state, from a function that sets the table up.
    template <auto setUp>
    static StatePointer start(const Reader& setup, Referee& referee)
    {
        return std::make_shared<Self>(setUp(setup, referee));
    }

    const Table& table() const { return m_table; }
    const Players& players() const override { return m_table.players; }

    StatePointer apply(const Reader& entry, Referee& referee) const override
    {
        if (isResult(entry))
            return endWithResult(std::make_shared<Self>(m_table), entry, referee);
        Table next = m_table;
        Self::step(next, entry, referee);
        return std::make_shared<Self>(std::move(next));
    }

    QList<Prompt> forms() const override
    {
        QList<Prompt> all;
        for (const EntryKind<Table>& kind : kinds())
            all += kind.newForms(m_table);
        return all << formOf(FinalScores{*this});
    }

    Prompt formFor(const QJsonObject& entry) const override
    {
        try {
            const Reader json(entry);
            return isResult(json) ? editFormOf<FinalScores>(*this, json) : kindOf(json).editForm(m_table, json);
        } catch (const Refusal&) {
            return forms().front();
        }
    }

protected:
    static PhaseLabel labelOf(decltype(Table::phase) phase) { return {phaseIds[size_t(phase)], nameOf(phase)}; }

    // A game that does more around every entry has a step() of its own, which calls this one.
    static void step(Table& table, const Reader& entry, Referee& referee)
    {
        kindOf(entry).applyTo(table, entry, referee);
    }

private:
    static const auto& kinds()
    {
        static const std::array all{EntryKind<Table>::template of<Entries>()...};
        return all;
    }

    static const QString& typeOf(const Reader& entry)
    {
        static const QStringList types = [] {
            QStringList all{Entries::type..., FinalScores::type};
            all.removeDuplicates();
            return all;
        }();
        return types[entry["type"].toIndex(types)];
    }

    static bool isResult(const Reader& entry) { return typeOf(entry) == FinalScores::type; }

    static const EntryKind<Table>& kindOf(const Reader& entry)
    {
        const QString& type = typeOf(entry);
        return *std::ranges::find_if(kinds(), [&](const EntryKind<Table>& kind) {
            return type == kind.type && (!kind.takes || kind.takes(entry));
        });
    }

    Table m_table;
};

} // namespace tableside
