#pragma once

#include "rules/core/standings.h"
#include "rules/steam/entry.h"

namespace tableside::steam {

struct CountTrack : PlayerEntry {
    static inline const EntryType type{"track", Text::tr("Count track")};
    int sections = required(&sections, "sections", Text::tr("Sections"), Number{0, largestAmount});
    // With chips, it is asked for where it can break a tie.
    std::optional<int> cash =
        optional(&cash, "cash", Text::tr("Cash"), Number{0, largestAmount},
                 {.start = 0, .isShown = table().usesChips() && table().map->has(Rule::CashBreaksTies)});
    void apply(Table& table, Referee& referee) const;
};

struct FinalCompany : Fields<Map> {

    int income = required(&income, "income", Text::tr("Income"), Number{0, largestAmount}, blank);
    int shares = required(&shares, "shares", Text::tr("Shares"), Number{0, table().numbers.mostShares}, blank);
    int sections = required(&sections, "sections", Text::tr("Sections"), Number{0, largestAmount}, blank);
    int cash = table().has(Rule::CashBreaksTies)
                   ? required(&cash, "cash", Text::tr("Cash"), Number{0, largestAmount}, blank)
                   : 0;
    bool isBankrupt = optional(&isBankrupt, "out", Text::tr("Bankrupt"), Flag());
};

struct Tally : Entry {
    static inline const EntryType type = tallyType();

    QMap<Seat, FinalCompany> companies =
        required(&companies, "players", {},
                 MapOf{PlayerName{table().players, 0, table().seatsInGame()}, ObjectOf<FinalCompany>{*table().map}});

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
int score(const Map& map, const Company& company);
Standings standingsOf(const Table& table);

} // namespace tableside::steam
