#include "rules/steam/auction.h"
#include "rules/steam/forecast.h"
#include "rules/steam/money.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

Text auctionReminder()
{
    return Text::tr("First and second pay their last bid. Last place pays nothing. The others pay half, rounded up.");
}

// A digit always means that many dollars, so dropping out has a letter.
constexpr int dropKey = 'D';
constexpr int largestDigit = 9;
constexpr int mostBidInChips = 99;

Choice dropChoice(const Table& table, Seat player)
{
    const int place = int(table.due.size());
    const int payment = auctionPayment(table[player].lastBid, place, int(table.order.size()));
    const Text result = Text::tr("place %1, pays %2").with(place, dollars(payment));
    return {Text::tr("Drop out"), Text::join({result, inBrief(forecast(*table.map, table[player], payment))}, "\n"),
            entryOf(Drop{table, player}), dropKey};
}

Prompt biddingPrompt(const Table& table)
{
    constexpr int raisesOnButtons = 6;
    const Seat player = table.due.front();
    const int highest = highestBid(table);
    const int cash = table.usesChips() ? std::max(mostBidInChips, highest + 1) : table[player].cash;
    // Every bid that has a digit has its button.
    const int lastOnButtons = std::min(cash, std::max(highest + raisesOnButtons, largestDigit));
    const auto leader = std::ranges::max_element(table.companies, {}, &Company::lastBid) - table.companies.begin();

    Prompt prompt{.id = "bid",
                  .title = Text::tr("Bid by bid"),
                  .text = highest == 0
                              ? Text::tr("Open the bidding, or drop out?")
                              : Text::tr("Beat %1’s %2, or drop out?").with(table.name(leader), dollars(highest)),
                  .player = player,
                  .reminder = auctionReminder(),
                  .notes = {Text::tr("Still in after you: %1.").with(table.players.names(table.due.sliced(1)))},
                  .choices = {dropChoice(table, player)},
                  .entry = entryOf(Drop{table, player})};
    for (int amount = highest + 1; amount <= lastOnButtons; ++amount) {
        const Text result = table.usesChips() ? Text::tr("%1 if first or second").with(bankText(-amount))
                                              : afterPaying(table[player], amount);
        prompt.choices << Choice{Text::tr("Bid %1").with(dollars(amount)),
                                 Text::join({result, inBrief(forecast(*table.map, table[player], amount))}, "\n"),
                                 entryOf(Bid{table, player, amount}), amount <= largestDigit ? amount : noKey};
    }
    if (mayPass(table, player))
        prompt.choices << Choice{Text::tr("Pass"), Text::tr("stay in, once, with Turn Order"),
                                 entryOf(Pass{table, player})};
    if (cash > highest)
        ask(prompt, Bid{table, player}, &Bid::amount).front().limitTo(highest + 1, cash);
    return prompt;
}

Prompt auctionResultForm(const Table& table)
{
    AuctionResult soFar{table};
    for (const Seat seat : table.order)
        soFar.bids[seat] = table[seat].lastBid;
    Prompt form = formOf(soFar);
    form.text = Text::tr("Tap the new order, first to last, and give the last bids.");
    form.reminder = auctionReminder();
    form.isHabit = true;
    return form;
}

} // namespace

QList<Prompt> auctionPrompts(const Table& table)
{
    return {biddingPrompt(table), auctionResultForm(table)};
}

} // namespace tableside::steam
