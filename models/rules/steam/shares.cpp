#include "rules/steam/shares.h"

#include "rules/steam/forecast.h"
#include "rules/steam/money.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

Company afterIssuing(Company company, int count)
{
    company.shares += count;
    company.cash += count * sharePrice;
    return company;
}

// The fewest shares that pay for the usual tiles and the round's expenses.
int likelyShares(const Table& table, const Company& company, int most)
{
    const int tiles = std::min(3, table.map->track.tiles);
    const int usualBuild = tiles * table.map->terrains.front().cost + table.map->buildFees.value(tiles - 1);
    int count = 0;
    while (!company.usesChips && count < most && forecast(*table.map, afterIssuing(company, count)).spare < usualBuild)
        ++count;
    return count;
}

} // namespace

void IssueShares::apply(Table& table, Referee& referee) const
{
    takeTurn(table, Phase::Shares, player, referee);
    Company& company = table[player];
    if (count > 0 && company.shares + count > table.map->numbers.mostShares)
        referee.breach(Text::tr("Nobody may issue more than %1 shares in all: %2 has %3, and %4 more would make %5.")
                           .with(table.map->numbers.mostShares, table.name(player), company.shares, count,
                                 company.shares + count));

    const Text reason = Text::tr("Issued %n share(s)", "", count);
    referee.add(player, "shares", company.shares, count, reason);
    moveMoney(table, player, count * sharePrice, reason, referee);
    referee.say((count == 0 ? Text::tr("%1 issues no shares") : Text::tr("%1 issues %n share(s)", "", count))
                    .with(table.name(player)));
    endTurn(table);
}

QList<Prompt> sharesPrompts(const Table& table)
{
    constexpr int mostOnButtons = 7;
    const Seat player = table.due.front();
    const Company& company = table[player];
    const int most = std::max(0, table.map->numbers.mostShares - company.shares);

    Prompt prompt{.id = "shares",
                  .title = Text::tr("Shares"),
                  .text = Text::tr("How many shares do you issue?"),
                  .player = player,
                  .reminder =
                      Text::tr("A share brings $5 now, costs $1 every round and %1 points at the end. The limit is %2.")
                          .with(table.map->numbers.sharePoints, table.map->numbers.mostShares),
                  .likely = likelyShares(table, company, std::min(most, mostOnButtons))};
    for (int count = 0; count <= std::min(most, mostOnButtons); ++count) {
        const Company after = afterIssuing(company, count);
        const Text result =
            company.usesChips
                ? Text::join({bankText(count * sharePrice), Text::tr("upkeep %1").with(dollars(expensesOf(after)))})
                : Text::tr("cash %1, upkeep %2").with(dollars(after.cash), dollars(expensesOf(after)));
        prompt.offer(count == 0 ? Text::tr("No shares") : Text::tr("%n share(s)", "", count),
                     Text::join({result, inBrief(forecast(*table.map, after))}, "\n"),
                     IssueShares{table, player, count}, count);
    }
    ask(prompt, IssueShares{table, player}, &IssueShares::count).front().limitTo(0, most).initial = prompt.likely;
    return {prompt};
}

} // namespace tableside::steam
