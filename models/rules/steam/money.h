#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

// Changes between money in chips and full books, which open with everyone's cash.
struct KeepMoney : Entry {
    static inline const EntryType type{"money"};
    Text title() const { return usesChips ? Text::tr("Keep the money in chips") : Text::tr("Keep full books"); }
    static QList<Prompt> variants(const Table& table) { return {formOf(KeepMoney{table, !table.usesChips()})}; }

    bool usesChips = defaulted(&usesChips, "chips", {}, Flag(), !table().usesChips(), {.isFixed = true});
    QMap<Seat, int> cash =
        usesChips ? QMap<Seat, int>()
                  : required(&cash, "cash", Text::tr("Cash"),
                             MapOf{PlayerName{table().players, 0, table().seatsInGame()}, Number{0, largestAmount}});

    void apply(Table& table, Referee& referee) const;
};

// Books what a player gets, or with a negative amount pays. With chips it only tells them what to take or pay.
void moveMoney(Table& table, Seat player, int amount, const Text& reason, Referee& referee);
// Says "take $5" or "pay $3".
Text bankText(int amount);
// Says what spending this leaves. With chips it says what to pay.
Text afterPaying(const Company& company, int cost);

} // namespace tableside::steam
