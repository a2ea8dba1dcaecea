#pragma once

#include "rules/steam/actions.h"
#include "rules/steam/entry.h"

namespace tableside::steam {

// Each of these takes what is left of a phase at once.

// The players who have yet to act, in turn order.
PlayerName playersDue(const Table& table);

struct AllShares : Entry {
    static inline const EntryType type{"all-shares", Text::tr("Everyone’s shares")};

    QMap<Seat, int> counts = required(&counts, "counts", {}, MapOf{playersDue(table()), Number{0, largestAmount, 7}});

    void apply(Table& table, Referee& referee) const;
};

struct AllActions : Entry {
    static inline const EntryType type{"all-actions", Text::tr("Everyone’s actions")};

    QMap<Seat, int> actions = required(&actions, "actions", {}, MapOf{playersDue(table()), openActions(table())});

    void apply(Table& table, Referee& referee) const;
};

// With chips there is nothing to say of track, except where new towns bring income.
struct AllBuilds : Entry {
    static inline const EntryType type{"all-builds", Text::tr("Everyone’s track")};

    QMap<Seat, int> costs =
        optional(&costs, "costs", Text::tr("Total cost"), MapOf{playersDue(table()), Number{0, largestAmount}},
                 {.isShown = !table().usesChips()});
    QMap<Seat, int> towns =
        optional(&towns, "towns", Text::tr("New town tiles"), MapOf{playersDue(table()), Number{0, 4}},
                 {.isShown = table().map->has(Rule::TownIncome)});

    void apply(Table& table, Referee& referee) const;
};

struct MoveGains : Fields<Map> {
    int income = defaulted(&income, "income", Text::tr("Income gained"), Number{0, 99});
    bool raisesEngine = defaulted(&raisesEngine, "engine", Text::tr("Raise the engine"), Flag());
    bool raisesAgain = optional(&raisesAgain, "engineAgain", Text::tr("Raise it again"), Flag(),
                                {.isShown = table().has(Rule::TwoRaises)});
};

struct AllMoves : Entry {
    static inline const EntryType type{"all-moves", Text::tr("Everyone’s moves")};

    QMap<Seat, MoveGains> gains = required(
        &gains, "players", {}, MapOf{PlayerName{table().players, 0, table().order}, ObjectOf<MoveGains>{*table().map}});

    void apply(Table& table, Referee& referee) const;
};

// Adds the sheet for this phase to its prompts, if it has one.
void addPhaseSheet(const Table& table, QList<Prompt>& prompts);

} // namespace tableside::steam
