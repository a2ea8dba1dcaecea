#pragma once

#include "rules/core/standings.h"
#include "rules/steam/entry.h"

namespace tableside::steam {

struct CountTrack : PlayerEntry {
    static inline const EntryType type{"track", Text::tr("Count track")};
    int sections = required(&sections, "sections", Text::tr("Sections"), Number{0, largestAmount});
    void apply(Table& table, Referee& referee) const;
};

struct RollOff : PlayerEntry {
    static inline const EntryType type{"roll-off", Text::tr("Die roll for a tie")};
    static bool isOffered(const Table& table) { return table.map->has(Rule::CashBreaksTies); }
    void apply(Table& table, Referee& referee) const;
};

// There are none unless the game has ended in a tie that only a die roll can break.
QList<Choice> rollOffChoices(const Table& table);
QList<Prompt> scoringPrompts(const Table& table);
int score(const Company& company);
Standings standingsOf(const Table& table);

} // namespace tableside::steam
