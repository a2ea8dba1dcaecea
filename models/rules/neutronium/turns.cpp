#include "rules/neutronium/turns.h"

#include "rules/core/turn_rules.h"
#include "rules/neutronium/combat.h"
#include "rules/neutronium/routes.h"
#include "rules/neutronium/tribute.h"

namespace tableside::neutronium {
namespace {

void closeOffers(Universe& universe)
{
    universe.spareTokens = 0;
    universe.toReveal = nowhere;
    universe.mustDraw = false;
    universe.tributeOwedTo.reset();
}

void forgetTurn(Universe& universe)
{
    closeOffers(universe);
    universe.hasActed = false;
    universe.lastBeaten.reset();
}

void endTurn(Universe& universe, Seat player, Referee& referee)
{
    forgetTurn(universe);
    universe.due.removeOne(player);
    const Texts exposed = mapped<Text>(exposedSegments(universe, player), placeName);
    if (!exposed.isEmpty())
        referee.note(Text::tr("Undefended, and within a rival’s reach: %1.").with(Text::join(exposed)));
    if (universe.due.isEmpty())
        beginPhase(universe, universe.settings.tribute == u"borders" ? Phase::Tribute : Phase::Income);
}

} // namespace

Text nameOf(Phase phase)
{
    return std::array{Text::tr("Bases"),           Text::tr("Actions"), Text::tr("Tribute"),
                      Text::tr("Income", "in Nn"), Text::tr("Ending"),  Text::tr("Game over")}[size_t(phase)];
}

Text wrongPhase(const Universe& universe, Phase needed)
{
    return phaseObjection(nameOf(needed), nameOf(universe.phase));
}

Text wrongTurn(const Universe& universe, Seat seat)
{
    return turnObjection(universe.players, universe.player(), seat);
}

void beginPhase(Universe& universe, Phase phase)
{
    if (const std::optional<Combat> combat = std::exchange(universe.combat, {}); combat && combat->from != nowhere)
        universe.board.segments[combat->from].tokens += combat->tokens;
    universe.phase = phase;
    universe.due = phase <= Phase::Actions ? universe.order : Seats();
    // The last to place plays first.
    if (phase == Phase::Place)
        universe.due << universe.due.takeFirst();
    for (Faction& faction : universe.factions)
        faction.actionsLeft = universe.settings.actions;
    forgetTurn(universe);
    universe.tributesPaid.clear();
}

void chargeActions(Universe& universe, Seat player, int actions, Referee& referee)
{
    if (universe.combat)
        throw Refusal(Text::tr("Finish the battle first."));
    referee.breach(universe.phase == Phase::Actions ? wrongTurn(universe, player)
                                                    : wrongPhase(universe, Phase::Actions));
    int& left = universe.factions[player].actionsLeft;
    if (universe.hasBudget() && actions > left)
        referee.breach(
            Text::tr("That takes %n action(s), and %1 has %2 left.", "", actions).with(universe.name(player), left));
    left = std::max(0, left - actions);
    universe.hasActed = universe.hasActed || (actions > 0 && player == universe.player());
}

void spendActions(Universe& universe, Seat player, int actions, Referee& referee)
{
    chargeActions(universe, player, actions, referee);
    closeOffers(universe);
}

void passTurnIfDue(Universe& universe, Referee& referee)
{
    if (universe.isBusy())
        return;
    if (universe.phase == Phase::Place && universe.due.isEmpty())
        beginPhase(universe, Phase::Actions);
    if (universe.phase != Phase::Actions || universe.settings.turnStyle != u"single" ||
        !std::exchange(universe.hasActed, false))
        return;
    universe.lastBeaten.reset();
    if (universe.canSpend(1))
        universe.due << universe.due.takeFirst();
    else
        endTurn(universe, universe.player(), referee);
}

// An entry that names its player can never end another's turn, however the past is corrected.
void Next::apply(Universe& universe, Referee& referee) const
{
    if (universe.combat || universe.phase == Phase::Place || universe.phase > Phase::Tribute)
        throw Refusal(Text::tr("This step needs an answer of its own."));
    if (universe.phase == Phase::Tribute && !player) {
        beginPhase(universe, Phase::Income);
        return referee.say(Text::tr("Tribute is settled"));
    }
    const Seat seat = player.value_or(universe.player());
    if (!universe.due.contains(seat))
        throw Refusal(Text::tr("%1 has had this round’s turn.").with(universe.name(seat)));
    referee.breach(wrongTurn(universe, seat));
    referee.say(Text::tr("%1 ends the turn").with(universe.name(seat)));
    endTurn(universe, seat, referee);
}

void Decline::apply(Universe& universe, Referee& referee) const
{
    const QString& name = universe.name(universe.player());
    if (offer == Offer::Card && std::exchange(universe.mustDraw, false))
        referee.say(Text::tr("%1 draws no card").with(name));
    else if (offer == Offer::FollowUp && std::exchange(universe.spareTokens, 0) > 0)
        referee.say(Text::tr("%1 does not follow up").with(name));
    else if (offer == Offer::Tribute && std::exchange(universe.tributeOwedTo, {}))
        referee.say(Text::tr("%1 withholds tribute").with(name));
    else
        throw Refusal(Text::tr("That is not on offer."));
}

} // namespace tableside::neutronium
