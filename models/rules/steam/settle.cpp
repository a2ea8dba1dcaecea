#include "rules/steam/settle.h"

#include "rules/steam/forecast.h"
#include "rules/steam/growth.h"
#include "rules/steam/money.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

// One company's income, expenses and income reduction.
struct Accounts {
    int expenses = 0;
    int shortfall = 0;
    int cashLeft = 0;
    int incomeLeft = 0; // before the reduction
    int reduction = 0;
    Text band;

    bool isBankrupt() const { return incomeLeft < 0; }
};

Text bandFrom(int lowest, const QMap<int, int>& bands)
{
    const auto above = bands.upperBound(lowest);
    return above == bands.end() ? Text::tr("%1 and up").with(lowest) : Text::tr("%1–%2").with(lowest, above.key() - 1);
}

// With chips, the table says by how much it is short.
Accounts accountsOf(const Table& table, const Company& company, int shortBy = 0)
{
    Accounts accounts{expensesOf(company)};
    const int balance = company.cash + company.income - accounts.expenses;
    accounts.shortfall = company.usesChips ? shortBy : std::max(0, -balance);
    accounts.cashLeft = std::max(0, balance);
    accounts.incomeLeft = company.income - accounts.shortfall;

    const QMap<int, int>& bands = table.map->reduction;
    if (const auto above = bands.upperBound(accounts.incomeLeft); above != bands.begin()) {
        const auto band = std::prev(above);
        const bool isDoubled = table.map->doubledReductionRounds.contains(table.round);
        accounts.reduction = std::min(accounts.incomeLeft, *band * (isDoubled ? 2 : 1));
        accounts.band = Text::join({bandFrom(band.key(), bands), isDoubled ? Text::tr("doubled") : Text()});
    }
    return accounts;
}

// Returns the company once it has paid. With chips, one that cannot pay is known to have no cash left.
Company afterLevy(Company company, int levy, int shortBy = 0)
{
    const int missing = company.usesChips ? std::min(shortBy, levy) : levyShortfall(company.cash, levy);
    company.cash -= company.usesChips ? 0 : levy - missing;
    company.income -= missing;
    return company;
}

// Returns whether the player could pay all of it.
bool payLevy(Table& table, Seat seat, const Settle& entry, Referee& referee)
{
    Company& company = table[seat];
    const Company after = afterLevy(company, entry.levy, entry.levyShortBy.value(seat));
    const int missing = company.income - after.income;
    const Text name = Text::fromData(table.map->levy->name);
    referee.set(seat, "cash", company.cash, after.cash, name);
    referee.set(seat, "income", company.income, after.income,
                Text::tr("%1 short of the %2").with(dollars(missing), name));
    if (missing > 0)
        referee.note(Text::tr("%1 is %2 short of the %3, and loses that much income.")
                         .with(table.name(seat), dollars(missing), name));
    return missing == 0;
}

void payAccounts(Table& table, Seat seat, const Accounts& accounts, Referee& referee)
{
    Company& company = table[seat];
    if (!company.usesChips) {
        referee.add(seat, "cash", company.cash, company.income, Text::tr("Income"));
        return referee.set(seat, "cash", company.cash, accounts.cashLeft,
                           Text::tr("Expenses: %n share(s), engine %1", "", company.shares).with(company.engine));
    }
    const int owed = accounts.expenses - company.income;
    if (accounts.shortfall > std::max(0, owed))
        referee.breach(Text::tr("%1 owes only %2.").with(table.name(seat), dollars(std::max(0, owed))));
    moveMoney(table, seat, accounts.shortfall - owed, {}, referee);
}

Text bankruptcies(const Table& table, int levy)
{
    const Seats ruined =
        filtered(table.order, [&](Seat seat) { return accountsOf(table, afterLevy(table[seat], levy)).isBankrupt(); });
    return ruined.isEmpty() ? Text() : Text::tr("Bankrupt: %1").with(table.players.names(ruined));
}

// The die decides, so Enter picks nothing.
void offerLevies(const Table& table, Prompt& prompt)
{
    prompt.text = Text::tr("Roll one die for the %1.").with(Text::fromData(table.map->levy->name));
    prompt.likely = noneLikely;
    prompt.fields.clear();
    for (const Option& amount : levyAmounts(*table.map->levy).options)
        prompt.offer(amount.label, Text::join({amount.detail, bankruptcies(table, amount.value.toInt())}, "\n"),
                     Settle{table, amount.value.toInt()});
    prompt.entry = prompt.choices.front().entry;
}

// Each amount has a column, since the statement is read before the die is rolled.
Statement levyStatement(const Table& table)
{
    const QList<Option> amounts = levyAmounts(*table.map->levy).options;
    Statement statement{{Text::tr("Player"), Text::tr("Cash"), Text::tr("Income"), Text::tr("Expenses")}};
    for (const Option& amount : amounts)
        statement.headings << Text::tr("After %1").with(dollars(amount.value.toInt()));
    for (const Seat seat : table.order) {
        const Company& company = table[seat];
        Texts cells{table.name(seat), dollars(company.cash), company.income, dollars(expensesOf(company))};
        for (const Option& amount : amounts) {
            const Accounts accounts = accountsOf(table, afterLevy(company, amount.value.toInt()));
            cells << (accounts.isBankrupt()
                          ? Text::tr("Bankrupt")
                          : Text::tr("%1, income %2")
                                .with(dollars(accounts.cashLeft), accounts.incomeLeft - accounts.reduction));
        }
        statement.rows << Statement::Row{seat, cells};
    }
    return statement;
}

// The bank takes or pays only the difference.
QList<Prompt> chipsPrompts(const Table& table, Prompt prompt)
{
    prompt.statement.headings = {Text::tr("Player"), Text::tr("Income"), Text::tr("Expenses"), Text::tr("Bank"),
                                 Text::tr("New income")};
    for (const Seat seat : table.order) {
        const Company& company = table[seat];
        const Accounts accounts = accountsOf(table, company);
        prompt.statement.rows << Statement::Row{seat,
                                                {table.name(seat), dollars(company.income), dollars(accounts.expenses),
                                                 bankText(company.income - accounts.expenses),
                                                 accounts.incomeLeft - accounts.reduction}};
    }
    const QList<Field> shortfalls = std::exchange(prompt.fields, {});
    const Prompt someShort{.id = "short",
                           .title = Text::tr("Short by $…"),
                           .text = Text::tr("By how much is each player short?"),
                           .reminder = prompt.reminder,
                           .entry = prompt.entry,
                           .fields = shortfalls};
    if (table.map->levy)
        offerLevies(table, prompt);
    else
        prompt.offer(Text::tr("Everyone can pay"), {}, prompt.entry);
    return shortfalls.isEmpty() ? QList{prompt} : QList{prompt, someShort};
}

Text warningFor(const QString& name, const Accounts& accounts)
{
    if (accounts.isBankrupt())
        return Text::tr("%1 is bankrupt.").with(name);
    return Text::tr("%1 is %2 short, and loses that much income.").with(name, dollars(accounts.shortfall));
}

} // namespace

Picked<Number> levyAmounts(const Levy& levy)
{
    QMap<int, Texts> faces;
    for (int face = 1; const int amount : levy.byDie)
        faces[amount] << face++;
    Picked<Number> amounts{{0, 99}};
    for (const auto [amount, rolled] : faces.asKeyValueRange())
        amounts.options << Option{amount, Text::tr("Die %1").with(Text::join(rolled)),
                                  Text::tr("everyone pays %1").with(dollars(amount))};
    return amounts;
}

void Settle::apply(Table& table, Referee& referee) const
{
    requirePhase(table, Phase::Settle, referee);
    if (const std::optional<Levy>& rolled = table.map->levy) {
        if (!rolled->byDie.contains(levy))
            referee.breach(
                Text::tr("No face of the die makes the %1 %2.").with(Text::fromData(rolled->name), dollars(levy)));
        if (levy > 0)
            referee.note(Text::tr("%1: everyone pays %2 first.").with(Text::fromData(rolled->name), dollars(levy)));
    }
    const Seats settling = table.order;
    for (const Seat seat : settling) {
        Company& company = table[seat];
        const bool hasNothingLeft = table.map->levy && !payLevy(table, seat, *this, referee);
        if (hasNothingLeft && company.income < 0) {
            referee.note(Text::tr("%1 is bankrupt.").with(table.name(seat)));
            goBankrupt(table, seat);
            continue;
        }
        const Accounts accounts = accountsOf(
            table, company, hasNothingLeft ? std::max(0, expensesOf(company) - company.income) : shortBy.value(seat));
        payAccounts(table, seat, accounts, referee);
        referee.add(seat, "income", company.income, -accounts.shortfall,
                    Text::tr("%1 short of expenses").with(dollars(accounts.shortfall)));
        referee.add(seat, "income", company.income, -accounts.reduction,
                    Text::tr("Reduction at income %1, band %2").with(accounts.incomeLeft, accounts.band));
        if (accounts.shortfall > 0)
            referee.note(warningFor(table.name(seat), accounts));
        if (accounts.isBankrupt())
            goBankrupt(table, seat);
    }
    if (table.order.size() < settling.size())
        referee.note(table.order.size() > 1
                         ? Text::tr("Take their markers off unfinished links. Their other links pay nobody.")
                         : Text::tr("The game ends at once."));
    if (table.order.size() > 1 && !table.isLastRound() && !table.map->has(Rule::NoGrowth) && !entersGrowth(table))
        referee.note(growthByHand(table));
    referee.say(Text::tr("Income, expenses and income reduction"));
    beginNextPhase(table);
}

Seats Settle::mayBeShort(const Table& table)
{
    return filtered(table.order, [&](Seat seat) { return table[seat].income < expensesOf(table[seat]); });
}

Text reductionBands(const Map& map)
{
    return Text::join(mapped(map.reduction.keys(), [&](int lowest) {
        return Text::tr("%1: %2").with(bandFrom(lowest, map.reduction), -map.reduction[lowest]);
    }));
}

int reductionDue(const Table& table, Company company)
{
    // Deliveries to come may yet cover the expenses, so no shortfall is counted.
    company.cash = expensesOf(company);
    return accountsOf(table, company).reduction;
}

QList<Prompt> settlePrompts(const Table& table)
{
    Prompt prompt = formOf(Settle{table});
    prompt.text = Text::tr("Income, expenses and income reduction");
    prompt.reminder = Text::tr("Expenses are $1 a share and $1 an engine level. What cash cannot pay comes off "
                               "income, and income below 0 is bankruptcy.");
    if (table.usesChips())
        return chipsPrompts(table, prompt);
    if (table.map->levy) {
        prompt.statement = levyStatement(table);
        offerLevies(table, prompt);
        return {prompt};
    }
    prompt.statement.headings = {Text::tr("Player"),    Text::tr("Cash"),      Text::tr("Income"),
                                 Text::tr("Expenses"),  Text::tr("New cash"),  Text::tr("Short"),
                                 Text::tr("Reduction"), Text::tr("New income")};

    for (const Seat seat : table.order) {
        const Company& company = table[seat];
        const Accounts accounts = accountsOf(table, company);

        const auto loss = [](int amount) { return amount == 0 ? Text() : Text(-amount); };
        prompt.statement.rows << Statement::Row{
            seat,
            {table.name(seat), dollars(company.cash), Text::tr("+%1").with(dollars(company.income)),
             dollars(-accounts.expenses), dollars(accounts.cashLeft), loss(accounts.shortfall),
             loss(accounts.reduction),
             accounts.isBankrupt() ? Text::tr("Bankrupt") : Text(accounts.incomeLeft - accounts.reduction)}};
    }
    prompt.offer(Text::tr("Settle for everyone"), bankruptcies(table, 0), prompt.entry);
    return {prompt};
}

} // namespace tableside::steam
