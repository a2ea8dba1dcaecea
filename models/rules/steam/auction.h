#pragma once

#include "rules/steam/table.h"

namespace tableside::steam {

// What a last bid costs in a place, counted from 1.
int auctionPayment(int bid, int place, int players);
int highestBid(const Table& table);
bool mayPass(const Table& table, Seat player);
// Ends the auction as it stands: whoever is still in is placed by their last bid, and everyone pays.
void closeAuction(Table& table, Referee& referee);
// Ends the auction if one bidder is left; otherwise gives the turn to the next who is not the highest.
void continueAuction(Table& table, Referee& referee);

} // namespace tableside::steam
