#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

struct Next : Entry {
    static inline const EntryType type{"next", Text::tr("End the step")};
    void apply(World& world, Referee& referee) const;
};

// The remembered empires that can still come up.
QList<Option> knownEmpires(const World& world);
// The suggested names that are not among the remembered ones.
QList<Option> newEmpires(const World& world);

// With no name, it is for the empire that is being called.
struct Claim : Entry {
    static inline const EntryType type{"claim", Text::tr("Claim a turn")};
    Seat player = required(&player, "player", Text::tr("Player"), PlayerName{table().players, table().player});
    std::optional<QString> known =
        optional(&known, "known", Text::tr("A known empire"), Picked<Name>{{}, knownEmpires(table())},
                 {.none = Text::tr("Another empire"), .isShown = !knownEmpires(table()).isEmpty()});
    std::optional<QString> empire = optional(&empire, "empire", Text::tr("Empire"), Suggested{{}, newEmpires(table())});
    CardDetails card = inlined(&card, false);
    void apply(World& world, Referee& referee) const;
};

Seats lowestFirst(const World& world);
void beginEpoch(World& world);
// Goes on to the next call, the next epoch or the end.
void endTurn(World& world);
Prompt draftPrompt(const World& world);
Prompt callPrompt(const World& world);

} // namespace tableside::history
