#include "rules/steam/forecast.h"

namespace tableside::steam {

int expensesOf(const Company& company)
{
    return company.shares + company.engine;
}

Forecast forecast(const Company& company, int spending)
{
    if (company.usesChips)
        return {.expenses = expensesOf(company), .isKnown = false};
    const int cash = company.cash - spending;
    const int expenses = expensesOf(company);
    const int left = cash + company.income - expenses;
    // A link delivered counts twice against bankruptcy: it pays a dollar, and it is a step of income to lose.
    const int belowZero = -left - company.income;
    return {expenses, std::max(0, std::min(cash, left)), std::max(0, -left), std::max(0, (belowZero + 1) / 2)};
}

Text inBrief(const Forecast& forecast)
{
    if (!forecast.isKnown)
        return {};
    return forecast.toAvoidShortfall == 0 ? Text::tr("%1 to spare").with(dollars(forecast.spare))
                                          : Text::tr("needs +%1 income").with(forecast.toAvoidShortfall);
}

Text asWarning(const Forecast& forecast)
{
    if (forecast.toAvoidBankruptcy > 0)
        return Text::tr("bankrupt without +%1 income").with(forecast.toAvoidBankruptcy);
    return forecast.toAvoidShortfall > 0 ? inBrief(forecast) : Text();
}

Text inFull(const Forecast& forecast)
{
    if (forecast.toAvoidShortfall == 0)
        return Text::tr("Can spend %1 more and still meet expenses of %2.")
            .with(dollars(forecast.spare), dollars(forecast.expenses));
    if (forecast.toAvoidBankruptcy == 0)
        return Text::tr("Expenses are %1: deliver +%2 income to avoid a shortfall.")
            .with(dollars(forecast.expenses), forecast.toAvoidShortfall);
    return Text::tr("Expenses are %1: deliver +%2 income to avoid a shortfall, and +%3 to avoid bankruptcy.")
        .with(dollars(forecast.expenses), forecast.toAvoidShortfall, forecast.toAvoidBankruptcy);
}

Text outlookOf(const Table& table, Seat player)
{
    if (table.phase > Phase::Settle || table[player].isOut)
        return {};
    const Forecast ahead = forecast(table[player], table[player].lastBid);
    if (!ahead.isKnown)
        return Text::tr("Expenses are %1, and income is %2.")
            .with(dollars(ahead.expenses), dollars(table[player].income));
    if (table.phase == Phase::Settle && ahead.toAvoidShortfall > 0)
        return Text::tr("%1 short of expenses.").with(dollars(ahead.toAvoidShortfall));
    if (table.phase >= Phase::Move && ahead.toAvoidShortfall == 0)
        return Text::tr("Expenses of %1 are covered.").with(dollars(ahead.expenses));
    if (table[player].lastBid > 0)
        return Text::tr("With the bid of %1 paid in full: %2").with(dollars(table[player].lastBid), inFull(ahead));
    return inFull(ahead);
}

} // namespace tableside::steam
