#include "rules/steam/auction.h"

#include "rules/core/turn_rules.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

void payAndReorder(Table& table, const Seats& order, Referee& referee)
{
    Texts places;
    for (int place = 1; place <= order.size(); ++place) {
        const Seat seat = order[place - 1];
        Company& company = table[seat];
        const int payment = auctionPayment(company.lastBid, place, int(order.size()));
        referee.add(seat, "cash", company.cash, -payment,
                    (place <= 2 ? Text::tr("Auction, place %1: all of the %2 bid")
                                : Text::tr("Auction, place %1: half of the %2 bid"))
                        .with(place, dollars(company.lastBid)));
        places << Text::tr("%1 pays %2").with(table.name(seat), dollars(payment));
    }
    referee.note(Text::tr("New order: %1.").with(Text::join(places)));
    table.order = order;
    beginNextPhase(table);
}

void takeBiddingTurn(Table& table, Seat player, Referee& referee)
{
    requireInGame(table, player);
    requirePhase(table, Phase::Auction, referee);
    if (table.dropped.contains(player))
        throw Refusal(Text::tr("%1 has already dropped out of this auction.").with(table.name(player)));
    spendTurn(table, player, referee);
}

void checkBidIsCovered(const Table& table, Seat player, int amount, Referee& referee)
{
    if (amount > 0 && amount > table[player].cash)
        referee.breach(Text::tr("A bid must be within the player’s cash: %1 has %2 and bids %3.")
                           .with(table.name(player), dollars(table[player].cash), dollars(amount)));
}

} // namespace

// Last place pays nothing, the first two pay in full, the rest pay half, rounded up.
int auctionPayment(int bid, int place, int players)
{
    if (place == players)
        return 0;
    return place <= 2 ? bid : (bid + 1) / 2;
}

int highestBid(const Table& table)
{
    return std::ranges::max_element(table.companies, {}, &Company::lastBid)->lastBid;
}

bool mayPass(const Table& table, Seat player)
{
    return table[player].action == Action::TurnOrder && !table[player].hasPassed;
}

void closeAuction(Table& table, Referee& referee)
{
    Seats stillIn = table.due;
    std::ranges::stable_sort(stillIn, std::greater(), [&](Seat seat) { return table[seat].lastBid; });
    payAndReorder(table, stillIn + table.dropped, referee);
}

void continueAuction(Table& table, Referee& referee)
{
    if (table.due.size() <= 1) {
        closeAuction(table, referee);
        return;
    }
    const int nextBid = table[table.due.front()].lastBid;
    if (nextBid > 0 && nextBid == highestBid(table))
        table.due << table.due.takeFirst();
}

void apply(Table& table, const Bid& entry, Referee& referee)
{
    takeBiddingTurn(table, entry.player, referee);
    if (const int least = highestBid(table) + 1; entry.amount < least)
        referee.breach(Text::tr("A bid must beat the highest so far: at least %1, not %2.")
                           .with(dollars(least), dollars(entry.amount)));
    checkBidIsCovered(table, entry.player, entry.amount, referee);
    table[entry.player].lastBid = entry.amount;
    table.due << entry.player;
    referee.say(Text::tr("%1 bids %2").with(table.name(entry.player), dollars(entry.amount)));
    continueAuction(table, referee);
}

void apply(Table& table, const Drop& entry, Referee& referee)
{
    takeBiddingTurn(table, entry.player, referee);
    table.dropped.prepend(entry.player);
    referee.say(Text::tr("%1 drops out").with(table.name(entry.player)));
    continueAuction(table, referee);
}

void apply(Table& table, const Pass& entry, Referee& referee)
{
    takeBiddingTurn(table, entry.player, referee);
    if (!mayPass(table, entry.player))
        referee.breach(table[entry.player].hasPassed
                           ? Text::tr("Turn Order allows one pass, and %1 has used it.").with(table.name(entry.player))
                           : Text::tr("Only the player who took Turn Order last round may pass."));
    table[entry.player].hasPassed = true;
    table.due << entry.player;
    referee.say(Text::tr("%1 passes and stays in").with(table.name(entry.player)));
    continueAuction(table, referee);
}

void apply(Table& table, const AuctionResult& entry, Referee& referee)
{
    requirePhase(table, Phase::Auction, referee);
    requireEveryoneOnce(table.players, entry.order, table.order);
    for (const auto [seat, bid] : entry.bids.asKeyValueRange()) {
        if (bid > 0)
            requireInGame(table, seat);
        checkBidIsCovered(table, seat, bid, referee);
        table[seat].lastBid = bid;
    }
    const Seat winner = entry.order.front();
    for (const Seat seat : entry.order.sliced(1)) {
        if (const int bid = table[seat].lastBid; bid > 0 && bid >= table[winner].lastBid)
            referee.breach(
                Text::tr("First place goes to the highest bid: %1 bid %2, and %3 bid %4.")
                    .with(table.name(winner), dollars(table[winner].lastBid), table.name(seat), dollars(bid)));
    }
    referee.say(Text::tr("%1 wins the auction").with(table.name(winner)));
    payAndReorder(table, entry.order, referee);
}

} // namespace tableside::steam
