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
        referee.add(seat, "cash", company.cash, table.usesChips() ? 0 : -payment,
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
    if (!table[player].canPay(amount))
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
    return table[player].action == Action::TurnOrder && !table[player].hasPassed &&
           !table.map->has(Rule::TurnOrderLeads);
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

void Bid::apply(Table& table, Referee& referee) const
{
    takeBiddingTurn(table, player, referee);
    if (const int least = highestBid(table) + 1; amount < least)
        referee.breach(
            Text::tr("A bid must beat the highest so far: at least %1, not %2.").with(dollars(least), dollars(amount)));
    checkBidIsCovered(table, player, amount, referee);
    table[player].lastBid = amount;
    table.due << player;
    referee.say(Text::tr("%1 bids %2").with(table.name(player), dollars(amount)));
    continueAuction(table, referee);
}

void Drop::apply(Table& table, Referee& referee) const
{
    takeBiddingTurn(table, player, referee);
    table.dropped.prepend(player);
    referee.say(Text::tr("%1 drops out").with(table.name(player)));
    continueAuction(table, referee);
}

void Pass::apply(Table& table, Referee& referee) const
{
    takeBiddingTurn(table, player, referee);
    if (!mayPass(table, player))
        referee.breach(table[player].hasPassed
                           ? Text::tr("Turn Order allows one pass, and %1 has used it.").with(table.name(player))
                           : Text::tr("Only the player who took Turn Order last round may pass."));
    table[player].hasPassed = true;
    table.due << player;
    referee.say(Text::tr("%1 passes and stays in").with(table.name(player)));
    continueAuction(table, referee);
}

void AuctionResult::apply(Table& table, Referee& referee) const
{
    requirePhase(table, Phase::Auction, referee);
    requireEveryoneOnce(table.players, order, table.order);
    for (const auto [seat, bid] : bids.asKeyValueRange()) {
        if (bid > 0)
            requireInGame(table, seat);
        checkBidIsCovered(table, seat, bid, referee);
        table[seat].lastBid = bid;
    }
    const Seat winner = order.front();
    for (const Seat seat : order.sliced(1)) {
        if (const int bid = table[seat].lastBid; bid > 0 && bid >= table[winner].lastBid)
            referee.breach(
                Text::tr("First place goes to the highest bid: %1 bid %2, and %3 bid %4.")
                    .with(table.name(winner), dollars(table[winner].lastBid), table.name(seat), dollars(bid)));
    }
    for (const Seat seat : order.sliced(1)) {
        const int bid = table[seat].lastBid;
        const auto isEqual = [&](Seat other) { return other < seat && other != winner && table[other].lastBid == bid; };
        if (const Seat* same = firstWhere(order, isEqual); same && bid > 0)
            referee.breach(Text::tr("Each bid must beat the last, so %1 and %2 cannot both have bid %3.")
                               .with(table.name(*same), table.name(seat), dollars(bid)));
    }
    referee.say(Text::tr("%1 wins the auction").with(table.name(winner)));
    payAndReorder(table, order, referee);
}

} // namespace tableside::steam
