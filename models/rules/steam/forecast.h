#pragma once

#include "rules/steam/table.h"

namespace tableside::steam {

// Whether a company can meet this round's expenses if nothing else changes.
struct Forecast {
    int expenses = 0;
    int spare = 0;             // cash that can still be spent
    int toAvoidShortfall = 0;  // income that must still be delivered
    int toAvoidBankruptcy = 0; // income that must still be delivered
    bool isKnown = true;       // It is not while the money is in chips.
    int lostToLevy = 0;        // income that the worst levy would take
};

int expensesOf(const Company& company);
// The part of a levy that cash does not cover, which comes off income.
int levyShortfall(int cash, int levy);
// `spending` is cash that is promised but not paid yet, such as a bid. A levy is taken to be at its worst.
Forecast forecast(const Map& map, const Company& company, int spending = 0);
// A few words, for a button.
Text inBrief(const Forecast& forecast);
// The same, but empty unless there would be a shortfall, and plain about bankruptcy.
Text asWarning(const Forecast& forecast);
Text inFull(const Forecast& forecast);
// Says what a player's cash will come to this round. It is empty once expenses are paid.
Text outlookOf(const Table& table, Seat player);

} // namespace tableside::steam
