#include "presenters/steam/steam_presenters.h"

#include "presenters/steam/goods_presenter.h"
#include "rules/steam/auction.h"
#include "rules/steam/game.h"
#include "rules/steam/move.h"

#include <QJsonArray>

namespace tableside::steam {
namespace {

CardGroups auctionCards(const Table& table)
{
    CardGroup bidding{Text::tr("Still bidding")};
    Seats byBid = table.due;
    std::ranges::stable_sort(byBid, std::greater(), [&](Seat seat) { return table[seat].lastBid; });
    for (const Seat seat : std::as_const(byBid)) {
        const int bid = table[seat].lastBid;
        bidding.cards << PhaseCard{seat,
                                   table.name(seat),
                                   bid > 0 ? dollars(bid) : QStringLiteral("–"),
                                   {},
                                   bid > 0 && bid == highestBid(table)};
    }
    CardGroup placed{Text::tr("Placed")};
    for (const Seat seat : table.dropped) {
        const int place = int(table.due.size() + placed.cards.size()) + 1;
        const int payment = auctionPayment(table[seat].lastBid, place, int(table.order.size()));
        placed.cards << PhaseCard{seat, table.name(seat), place, Text::tr("pays %1").with(dollars(payment)), false,
                                  true};
    }
    return {bidding, placed};
}

// Those who have had their turn come first, since an action can put a player ahead of the order.
CardGroup orderCards(const Table& table, const Text& title)
{
    // Goods are moved in two passes, and only the present one is shown.
    const Seats due =
        table.due.size() > table.order.size() ? table.due.first(table.due.size() - table.order.size()) : table.due;
    Seats seats = table.order;
    seats.removeIf([&](Seat seat) { return due.contains(seat); });
    if (table.phase == Phase::Build || table.phase == Phase::Move) {
        const Action leading = table.phase == Phase::Build ? Action::FirstBuild : Action::FirstMove;
        std::stable_partition(seats.begin(), seats.end(), [&](Seat seat) { return table[seat].action == leading; });
    }
    for (const Seat seat : due) {
        if (!seats.contains(seat))
            seats << seat;
    }
    CardGroup group{title};
    for (const Seat seat : std::as_const(seats)) {
        const bool isDone = !due.contains(seat);
        const bool hasAction = table[seat].action != Action::None &&
                               (table.phase > Phase::Actions || (table.phase == Phase::Actions && isDone));
        group.cards << PhaseCard{seat,
                                 table.name(seat),
                                 {},
                                 hasAction ? table.map->actionName(table[seat].action) : Text(),
                                 !isDone && seat == table.due.front(),
                                 isDone && table.phase != Phase::Actions};
    }
    return group;
}

CardGroups steamCards(const State& state)
{
    const Table& table = tableOf(state);
    switch (table.phase) {
    case Phase::Shares:
        return {orderCards(table, Text::tr("Turn order"))};
    case Phase::Auction:
        return auctionCards(table);
    case Phase::Actions:
        return {orderCards(table, Text::tr("Actions taken"))};
    case Phase::Build:
        return {orderCards(table, Text::tr("Build order"))};
    case Phase::Move:
        return {orderCards(table, Text::tr("Move order"))};
    default:
        return {};
    }
}

Highlights steamHighlights(const Play& play)
{
    const Table& table = tableOf(play.state());
    Highlights dearest;
    Highlights longest;
    int bid = 0;
    int links = 0;
    for (const Step& step : play.steps()) {
        const Reader entry(step.entry);
        const QString type = step.isVoid ? QString() : entry["type"].json().toString().toLower();
        QMap<Seat, int> bids;
        if (type == Bid::type) {
            const auto made = read<Bid>(entry, table);
            bids[made.player] = made.amount;
        } else if (type == AuctionResult::type) {
            bids = read<AuctionResult>(entry, table).bids;
        } else if (const int length = int(entry["links"].json().toArray().size());
                   type == Deliver::type && length > links) {
            links = length;
            longest = {{"train", Text::tr("Longest delivery"), table.players.seatOf(entry["player"]),
                        Text::tr("%n link(s) in round %1", "", length).with(step.moment.round)}};
        }
        for (const auto [seat, amount] : std::as_const(bids).asKeyValueRange()) {
            if (amount > std::exchange(bid, std::max(bid, amount)))
                dearest = {{"gavel", Text::tr("Dearest bid"), seat,
                            Text::tr("%1 in round %2").with(dollars(amount), step.moment.round)}};
        }
    }
    return dearest + longest;
}

} // namespace

GamePresenters presenters()
{
    return {.makeBoard = GoodsPresenter::make,
            .phaseCards = steamCards,
            .highlights = steamHighlights,
            .figure =
                [](const QString& field, int value) {
                    return field == u"cash" || field == u"amount" || field == u"cost" ? dollars(value) : Text(value);
                },
            .measureOnStrip = "cash"};
}

} // namespace tableside::steam
