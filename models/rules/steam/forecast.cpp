#include "rules/steam/forecast.h"

namespace tableside::steam {

int expensesOf(const Company& company)
{
    return company.shares + company.engine;
}

int levyShortfall(int cash, int levy)
{
    return levy - std::clamp(cash, 0, levy);
}

Forecast forecast(const Map& map, const Company& company, int spending)
{
    if (company.usesChips)
        return {.expenses = expensesOf(company), .isKnown = false};
    const int levy = map.worstLevy();
    const int lost = levyShortfall(company.cash - spending, levy);
    const int cash = company.cash - spending - levy + lost;
    const int income = company.income - lost;
    const int expenses = expensesOf(company);
    const int left = cash + income - expenses;
    // A link delivered counts twice against bankruptcy: it pays a dollar, and it is a step of income to lose.
    const int belowZero = -left - income;
    return {expenses, std::max(0, std::min(cash, left)), std::max(0, -left), std::max(0, (belowZero + 1) / 2), true,
            lost};
}

Text inBrief(const Forecast& forecast)
{
    if (!forecast.isKnown)
        return {};
    if (forecast.toAvoidShortfall == 0 && forecast.lostToLevy > 0)
        return Text::tr("may lose %1 income").with(forecast.lostToLevy);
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

namespace {

Text expensesOutlook(const Table& table, Seat player, const Forecast& ahead)
{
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

} // namespace

Text outlookOf(const Table& table, Seat player)
{
    if (table.phase > Phase::Settle || table[player].isOut)
        return {};
    const Forecast ahead = forecast(*table.map, table[player], table[player].lastBid);
    if (!table.map->levy)
        return expensesOutlook(table, player, ahead);
    const Text levy =
        (!ahead.isKnown         ? Text::tr("Keep %2 in cash for the %1.")
         : ahead.lostToLevy > 0 ? Text::tr("The worst %1, %2, would cost %3 income.")
                                : Text::tr("This allows for the worst %1, %2."))
            .with(Text::fromData(table.map->levy->name), dollars(table.map->worstLevy()), ahead.lostToLevy);
    return Text::join({expensesOutlook(table, player, ahead), levy}, " ");
}

} // namespace tableside::steam
