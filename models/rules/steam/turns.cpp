#include "rules/steam/turns.h"

#include "rules/core/turn_rules.h"
#include "rules/steam/auction.h"
#include "rules/steam/first_player.h"

namespace tableside::steam {
namespace {

Seats ledBy(const Table& table, Action action)
{
    Seats order = table.order;
    if (const std::optional<Seat> holder = table.holderOf(action))
        order.move(order.indexOf(*holder), 0);
    return order;
}

Phase phaseAfter(const Table& table)
{
    const QList<Phase> phases = phasesOfRound(table);
    const auto later = std::ranges::upper_bound(phases, table.phase);
    if (later != phases.end())
        return *later;
    return table.isLastRound() || table.phase >= Phase::Scoring ? Phase::Finished : phases.front();
}

void checkIsNext(const Table& table, Seat player, Referee& referee)
{
    referee.breach(turnObjection(table.players, table.due.front(), player));
}

// Brings the table to an entry's phase if that comes next, noting what was skipped. Returns whether it is there.
bool reachPhase(Table& table, Phase phase, Referee& referee)
{
    if (table.phase == phase)
        return true;
    if (phaseAfter(table) != phase)
        return false;
    referee.breach(table.due.isEmpty() ? Text::tr("The phase “%1” comes first.").with(nameOf(table.phase))
                                       : Text::tr("The phase “%1” is not over: it is %2’s turn.")
                                             .with(nameOf(table.phase), table.name(table.due.front())));
    if (table.phase == Phase::Auction)
        closeAuction(table, referee);
    else
        beginNextPhase(table);
    return true;
}

} // namespace

bool entersGrowth(const Table& table)
{
    return !table.map->has(Rule::NoGrowth) && (!table.usesChips() || table.display);
}

QList<Phase> phasesOfRound(const Table& table)
{
    QList<Phase> phases =
        table.map->has(Rule::PayToGoFirst) ? QList{Phase::Order, Phase::Shares} : QList{Phase::Shares, Phase::Auction};
    if (table.skipsAuction)
        phases.removeAll(Phase::Auction);
    phases << Phase::Actions << Phase::Build << Phase::Move << Phase::Settle;
    if (table.isLastRound() || entersGrowth(table))
        phases << (table.isLastRound() ? Phase::Scoring : Phase::Growth);
    return phases;
}

OneOf phasesToJoin(const Table& table)
{
    return oneOf<Phase>(phaseIds, [phases = phasesOfRound(table) << Phase::Scoring](int index) {
        return phases.contains(Phase(index));
    });
}

void requirePhaseInRound(const Table& table, Phase phase)
{
    if (phase < Phase::Scoring && !phasesOfRound(table).contains(phase))
        throw Refusal(Text::tr("This round has no phase “%1”.").with(nameOf(phase)));
}

void beginPhase(Table& table, Phase phase)
{
    table.phase = table.order.size() > 1 ? phase : Phase::Finished;
    table.due = table.order;
    table.dropped.clear();
    for (Company& company : table.companies) {
        company.lastBid = 0;
        company.hasPassed = false;
        if (phase == Phase::Actions)
            company.action = Action::None;
        if (phase == Phase::Move)
            company.engineRaises = 0;
        if (phase == Phase::Build)
            company.hasDeclinedNewCity = company.hasPlacedNewCity = false;
    }
    if (table.display)
        table.display->cubesProduced = 0;
    if (table.phase == Phase::Order)
        table.due = offerOrder(table);
    else if (table.phase == Phase::Build)
        table.due = ledBy(table, Action::FirstBuild);
    else if (table.phase == Phase::Move)
        table.due = ledBy(table, Action::FirstMove) + ledBy(table, Action::FirstMove);
    else if (table.phase > Phase::Move && table.phase != Phase::Scoring)
        table.due.clear();
}

void takeTheLead(Table& table)
{
    table.skipsAuction = table.map->has(Rule::TurnOrderLeads) && table.holderOf(Action::TurnOrder);
    if (table.skipsAuction)
        table.order = ledBy(table, Action::TurnOrder);
}

void beginNextPhase(Table& table)
{
    const Phase next = phaseAfter(table);
    if (next < table.phase && table.order.size() > 1) {
        ++table.round;
        takeTheLead(table);
    }
    beginPhase(table, next);
}

Text wrongPhase(const Table& table, Phase wanted)
{
    if (table.phase == Phase::Finished)
        return gameIsOver();
    return phaseObjection(nameOf(wanted), nameOf(table.phase));
}

void requirePhase(Table& table, Phase phase, Referee& referee)
{
    if (!reachPhase(table, phase, referee))
        throw Refusal(wrongPhase(table, phase));
}

void requireInGame(const Table& table, Seat player)
{
    if (table[player].isOut)
        throw Refusal(Text::tr("%1 is bankrupt and out of the game.").with(table.name(player)));
}

void checkTurn(Table& table, Phase phase, Seat player, Referee& referee)
{
    requireInGame(table, player);
    if (reachPhase(table, phase, referee))
        checkIsNext(table, player, referee);
    else
        referee.breach(wrongPhase(table, phase));
}

void spendTurn(Table& table, Seat player, Referee& referee)
{
    checkIsNext(table, player, referee);
    table.due.removeOne(player);
}

void takeTurn(Table& table, Phase phase, Seat player, Referee& referee)
{
    checkTurn(table, phase, player, referee);
    if (table.phase == phase)
        table.due.removeOne(player);
}

void endTurn(Table& table)
{
    const bool hasTurns = table.phase <= Phase::Move || table.phase == Phase::Scoring;
    if (hasTurns && table.due.isEmpty())
        beginNextPhase(table);
}

void goBankrupt(Table& table, Seat player)
{
    table[player].isOut = true;
    table.order.removeAll(player);
    table.due.removeAll(player);
    table.dropped.removeAll(player);
}

} // namespace tableside::steam
