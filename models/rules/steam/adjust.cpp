#include "rules/core/turn_rules.h"
#include "rules/steam/auction.h"
#include "rules/steam/phases.h"
#include "rules/steam/setup.h"
#include "rules/steam/turns.h"

namespace tableside::steam {
namespace {

struct Adjuster {
    Table& table;
    Referee& referee;
    const QString& reason;

    void say(const Text& subject, const Text& value) const { referee.say(adjustmentSummary(subject, value, reason)); }
    void say(Seat player, const Text& subject, const Text& value) const
    {
        say(Text::tr("%1: %2").with(table.name(player), subject), value);
    }

    void operator()(const AdjustNumber& change) const
    {
        Company& company = table[change.player];
        const auto set = [&](const char* field, int& number, int value, const Text& label) {
            referee.set(change.player, field, number, value, adjustmentReason(reason));
            say(change.player, label, change.value);
        };
        switch (change.number) {
        case Number::Cash:
            return set("cash", company.cash, change.value, Text::tr("Cash"));
        case Number::Shares:
            return set("shares", company.shares, change.value, Text::tr("Shares"));
        case Number::Income:
            return set("income", company.income, change.value, Text::tr("Income"));
        case Number::Engine:
            return set("engine", company.engine, change.value, Text::tr("Engine"));
        case Number::Sections:
            // Before the count it corrects the estimate, which later tiles go on adding to.
            if (!company.hasCounted && table.phase != Phase::Finished) {
                company.sectionsBuilt = change.value;
                return say(change.player, Text::tr("Sections"), change.value);
            }
            company.hasCounted = true;
            return set("sections", company.sections, change.value, Text::tr("Sections"));
        case Number::Score:
            return set("bonus", company.bonus, company.bonus + change.value - score(company), Text::tr("Score"));
        }
    }

    void operator()(const AdjustAction& change) const
    {
        table[change.player].action = change.action;
        say(change.player, Text::tr("Action"), nameOf(change.action));
    }

    void operator()(const AdjustOut& change) const
    {
        say(change.player, Text::tr("Bankrupt"), change.isOut ? Text::tr("yes") : Text::tr("no"));
        if (change.isOut == table[change.player].isOut)
            return;
        if (change.isOut)
            leave(change.player);
        else
            rejoin(change.player);
    }

    void leave(Seat player) const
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

    void leaveSettling() const
    {
        table.phase = Phase::Settle;
        beginNextPhase(table);
    }

    void rejoin(Seat player) const
    {
        Company& company = table[player];
        const bool hadEndedEarly = table.order.size() <= 1;
        company.isOut = false;
        referee.set(player, "income", company.income, std::max(0, company.income), adjustmentReason(reason));
        table.order << player;
        if (hadEndedEarly)
            leaveSettling();
        else if (!table.due.isEmpty())
            table.due << player;
    }

    void operator()(const AdjustRound& change) const
    {
        table.round = change.round;
        if (table.phase > Phase::Settle)
            leaveSettling();
        // On a map without growth, that has begun the round after.
        table.round = change.round;
        say(Text::tr("Round"), change.round);
    }

    void operator()(const AdjustPhase& change) const
    {
        // Scoring is open in any round, for a table that stops early.
        if (change.phase < Phase::Scoring && !phasesOfRound(table).contains(change.phase))
            throw Refusal(Text::tr("This round has no phase “%1”.").with(nameOf(change.phase)));
        beginPhase(table, change.phase);
        say(Text::tr("Phase"), nameOf(change.phase));
    }

    void operator()(const AdjustOrder& change) const
    {
        requireEveryoneOnce(table.players, change.order, table.order);
        table.order = change.order;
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
        say(Text::tr("Turn order"), table.players.names(change.order));
    }

    void operator()(const AdjustTurn& change) const
    {
        requireInGame(table, change.player);
        if (table.due.isEmpty())
            throw Refusal(Text::tr("Nobody has a turn in the phase “%1”.").with(nameOf(table.phase)));
        table.dropped.removeOne(change.player);
        table.due.removeOne(change.player);
        table.due.prepend(change.player);
        say(Text::tr("Whose turn"), table.name(change.player));
    }

    void operator()(const AdjustNewCities& change) const
    {
        table.newCities = change.onMap;
        table.unnamedNewCities = 0;
        const QStringList letters = newCitiesOn(table);
        say(Text::tr("New cities"), letters.isEmpty() ? Text::tr("None") : Text(letters.join(", ")));
    }
};

} // namespace

void apply(Table& table, const Adjust& entry, Referee& referee)
{
    referee.markAsAdjustment();
    std::visit(Adjuster{table, referee, entry.reason}, entry.change);
}

QList<Prompt> adjustForms(const Table& table)
{
    const auto number = [&](const char* field, const Text& label, int least = 0) {
        return adjustForm(field, label, Field::number({}, label, least, largestAmount, 0), actorField(table));
    };
    return {
        number("cash", Text::tr("Cash")),
        number("income", Text::tr("Income")),
        number("shares", Text::tr("Shares")),
        number("engine", Text::tr("Engine")),
        number("sections", Text::tr("Sections")),
        number("score", Text::tr("Score"), -largestAmount),
        adjustForm("action", Text::tr("Action"), heldActionField(table), actorField(table)),
        adjustForm("out", Text::tr("Bankrupt"), Field::flag({}, Text::tr("Bankrupt"), true), actorField(table)),
        adjustForm("round", Text::tr("Round"), Field::number({}, Text::tr("Round"), 1, table.lastRound, table.round)),
        adjustForm("phase", Text::tr("Phase"), phaseField(table)),
        adjustForm("order", Text::tr("Turn order"),
                   Field::ranking({}, Text::tr("Turn order"), table.players, table.order)),
        adjustForm("turn", Text::tr("Whose turn"), actorField(table)),
        adjustForm("newCities", Text::tr("New cities"), newCitiesField(table))};
}

} // namespace tableside::steam
