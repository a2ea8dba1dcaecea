#include "rules/steam/adjust.h"

#include "rules/core/turn_rules.h"
#include "rules/steam/auction.h"
#include "rules/steam/score.h"

namespace tableside::steam {
namespace {

void leave(Table& table, Seat player, Referee& referee)
{
    goBankrupt(table, player);
    table[player].lastBid = 0;
    if (table.order.size() <= 1)
        beginPhase(table, Phase::Finished);
    else if (table.phase == Phase::Auction)
        continueAuction(table, referee);
    else
        endTurn(table);
}

void leaveSettling(Table& table)
{
    table.phase = Phase::Settle;
    beginNextPhase(table);
}

void rejoin(Table& table, Seat player, const Text& reason, Referee& referee)
{
    Company& company = table[player];
    const bool hadEndedEarly = table.order.size() <= 1;
    company.isOut = false;
    referee.set(player, "income", company.income, std::max(0, company.income), reason);
    table.order << player;
    if (hadEndedEarly)
        leaveSettling(table);
    else if (!table.due.isEmpty())
        table.due << player;
}

// Each of these returns the new value in words.
Text adjustCompany(Table& table, const AdjustCompany& entry, Referee& referee)
{
    using What = AdjustCompany::What;
    Company& company = table[entry.player];
    const Text reason = adjustmentReason(entry.reason);
    if (entry.what == What::Action)
        return table.map->actionName(company.action = entry.action);
    if (entry.what == What::Out) {
        if (entry.isOut && !company.isOut)
            leave(table, entry.player, referee);
        else if (!entry.isOut && company.isOut)
            rejoin(table, entry.player, reason, referee);
        return valueText(entry.isOut);
    }
    // Until the track is counted, this corrects the estimate, and later tiles go on adding to it.
    if (entry.what == What::Sections && !company.hasCounted && table.phase != Phase::Finished)
        return company.sectionsBuilt = entry.number;
    company.hasCounted = company.hasCounted || entry.what == What::Sections;
    const auto [field, number] =
        std::array<std::pair<const char*, int*>, 6>{{{"cash", &company.cash},
                                                     {"income", &company.income},
                                                     {"shares", &company.shares},
                                                     {"engine", &company.engine},
                                                     {"sections", &company.sections},
                                                     {"bonus", &company.bonus}}}[size_t(entry.what)];
    referee.add(entry.player, field, *number,
                entry.number - (entry.what == What::Score ? score(*table.map, company) : *number), reason);
    return entry.number;
}

void reorder(Table& table, const Seats& order, Referee& referee)
{
    requireEveryoneOnce(table.players, order, table.order);
    table.order = order;
    // Whoever has had their turn in this phase does not get another.
    Table fresh = table;
    beginPhase(fresh, table.phase <= Phase::Actions ? Phase::Shares : table.phase);
    Seats due;
    std::ranges::reverse(fresh.due);
    for (const Seat turn : std::as_const(fresh.due)) {
        if (table.due.removeOne(turn))
            due.prepend(turn);
    }
    table.due = due;
    if (table.phase == Phase::Auction)
        continueAuction(table, referee);
}

Text adjustGame(Table& table, const AdjustGame& entry, Referee& referee)
{
    switch (entry.what) {
    case AdjustGame::What::Round:
        table.round = entry.round;
        if (table.phase > Phase::Settle)
            leaveSettling(table);
        // On a map without growth, leaving the settling has begun the round after.
        return table.round = entry.round;
    case AdjustGame::What::Phase:
        requirePhaseInRound(table, entry.phase);
        beginPhase(table, entry.phase);
        return nameOf(entry.phase);
    case AdjustGame::What::Order:
        reorder(table, entry.order, referee);
        return table.players.names(entry.order);
    case AdjustGame::What::Turn:
        requireInGame(table, entry.turn);
        if (table.due.isEmpty())
            throw Refusal(Text::tr("Nobody has a turn in the phase “%1”.").with(nameOf(table.phase)));
        table.dropped.removeOne(entry.turn);
        table.due.removeOne(entry.turn);
        table.due.prepend(entry.turn);
        return table.name(entry.turn);
    case AdjustGame::What::NewCities:
        break;
    }
    table.newCities.reset();
    table.unnamedNewCities = 0;
    for (const int city : entry.newCities)
        table.newCities.set(city);
    return entry.newCities.isEmpty() ? Text::tr("None") : Text(newCitiesOn(table).join(", "));
}

} // namespace

OneOf AdjustCompany::parts()
{
    return {{{"cash", Text::tr("Cash")},
             {"income", Text::tr("Income")},
             {"shares", Text::tr("Shares")},
             {"engine", Text::tr("Engine")},
             {"sections", Text::tr("Sections")},
             {"score", Text::tr("Score")},
             {"action", Text::tr("Action")},
             {"out", Text::tr("Bankrupt")}}};
}

OneOf AdjustGame::parts()
{
    return {{{"round", Text::tr("Round")},
             {"phase", Text::tr("Phase")},
             {"order", Text::tr("Turn order")},
             {"turn", Text::tr("Whose turn")},
             {"newCities", Text::tr("New cities")}}};
}

void AdjustCompany::apply(Table& table, Referee& referee) const
{
    referee.sayAdjusted(Text::tr("%1: %2").with(table.name(player), title()), adjustCompany(table, *this, referee),
                        reason);
}

void AdjustGame::apply(Table& table, Referee& referee) const
{
    referee.sayAdjusted(title(), adjustGame(table, *this, referee), reason);
}

} // namespace tableside::steam
