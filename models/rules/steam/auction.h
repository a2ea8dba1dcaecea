#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

// What a last bid costs in a place, counted from 1.
int auctionPayment(int bid, int place, int players);
int highestBid(const Table& table);
bool mayPass(const Table& table, Seat player);
// Ends the auction as it stands: whoever is still in is placed by their last bid, and everyone pays.
void closeAuction(Table& table, Referee& referee);
// Ends the auction if one bidder is left; otherwise gives the turn to the next who is not the highest.
void continueAuction(Table& table, Referee& referee);

struct Bid : PlayerEntry {
    static inline const EntryType type{"bid", Text::tr("Bid")};
    int amount =
        required(&amount, "amount", Text::tr("Bid"), Number{0, largestAmount}, {.start = highestBid(table()) + 1});
    void apply(Table& table, Referee& referee) const;
};

struct Drop : PlayerEntry {
    static inline const EntryType type{"drop", Text::tr("Drop out")};
    void apply(Table& table, Referee& referee) const;
};

struct Pass : PlayerEntry {
    static inline const EntryType type{"pass", Text::tr("Pass")};
    void apply(Table& table, Referee& referee) const;
};

struct AuctionResult : Entry {
    static inline const EntryType type{"auction", Text::tr("Auction result")};
    Seats order = required(&order, "order", Text::tr("New order"), Ranking{table().players, table().order});
    QMap<Seat, int> bids = defaulted(&bids, "bids", Text::tr("Last bids"),
                                     MapOf{PlayerName{table().players, 0, table().order}, Number{0, largestAmount}}, {},
                                     {.startsAsGiven = true});
    void apply(Table& table, Referee& referee) const;
};

QList<Prompt> auctionPrompts(const Table& table);

} // namespace tableside::steam
