#include "rules/steam/first_player.h"

#include "rules/steam/money.h"
#include "rules/steam/turns.h"

// The rule "pay-to-go-first", which takes the place of the auction.
namespace tableside::steam {
namespace {

constexpr int priceOfGoingFirst = 5;

} // namespace

// The lead goes round by seat, whoever went first. Turn Order takes it for one round.
Seats offerOrder(const Table& table)
{
    Seats seats = table.order;
    std::ranges::sort(seats, {}, [&](Seat seat) {
        const int count = table.players.count();
        return std::pair(table[seat].action != Action::TurnOrder, (seat + count - (table.round - 1) % count) % count);
    });
    return seats;
}

void GoFirst::apply(Table& table, Referee& referee) const
{
    requireInGame(table, player);
    requirePhase(table, Phase::Order, referee);
    spendTurn(table, player, referee);
    const Company& company = table[player];
    referee.say(
        (pays ? Text::tr("%1 pays to go first") : Text::tr("%1 does not pay to go first")).with(table.name(player)));
    if (pays && !company.canPay(priceOfGoingFirst))
        referee.breach(Text::tr("Going first costs %1, and %2 has %3.")
                           .with(dollars(priceOfGoingFirst), table.name(player), dollars(company.cash)));
    table.dropped.removeOne(player);
    table.dropped << player;
    if (!pays && !table.due.isEmpty())
        return;
    table.order = table.dropped + table.due;
    if (pays) {
        moveMoney(table, player, -priceOfGoingFirst, Text::tr("Going first"), referee);
        table.order.move(table.order.indexOf(player), 0);
    }
    referee.note(Text::tr("New order: %1.").with(table.players.names(table.order)));
    beginNextPhase(table);
}

QList<Prompt> firstPlayerPrompts(const Table& table)
{
    const Seat player = table.due.front();
    Prompt prompt{.id = "first",
                  .title = nameOf(Phase::Order),
                  .text = Text::tr("Do you pay %1 to go first?").with(dollars(priceOfGoingFirst)),
                  .player = player,
                  .reminder = Text::tr("If nobody pays, whoever was asked first goes first for free."),
                  .choices = {{Text::tr("No"), {}, entryOf(GoFirst{table, player, false}), 0}},
                  .entry = entryOf(GoFirst{table, player, false})};
    if (table[player].canPay(priceOfGoingFirst))
        prompt.offer(Text::tr("Pay"), afterPaying(table[player], priceOfGoingFirst), GoFirst{table, player, true}, 1);
    return {prompt};
}

} // namespace tableside::steam
