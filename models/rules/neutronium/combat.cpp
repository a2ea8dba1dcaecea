#include "rules/neutronium/combat.h"

#include "rules/neutronium/movement.h"
#include "rules/neutronium/odds.h"
#include "rules/neutronium/tribute.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

void loseOffTheMap(Universe& universe, Seat seat, Piece piece, int count, Referee& referee)
{
    int& owned = universe.factions[seat][piece];
    if (!universe.keepsMap)
        referee.set(seat, piece == Piece::Port ? "ports" : "tokens", owned, std::max(0, owned - count),
                    Text::tr("Combat"));
}

void loseTokens(Universe& universe, Seat seat, int count, Referee& referee)
{
    if (count > 0)
        referee.note(Text::tr("%1 loses %n token(s) to the supply.", "", count).with(universe.name(seat)));
    loseOffTheMap(universe, seat, Piece::Token, count, referee);
}

// Buildings stay with their segment, which with no map means a change of counts.
void handOverBuildings(Faction& loser, Faction& winner, const Segment& held)
{
    for (const auto& [piece, count] : {std::pair(Piece::Base, int(held.hasBase)),
                                       {Piece::Colony, held.colonies},
                                       {Piece::Station, int(held.hasStation)}}) {
        const int taken = std::min(count, loser[piece]);
        loser[piece] -= taken;
        winner[piece] += taken;
    }
}

void winCombat(Universe& universe, const Combat& combat, Referee& referee)
{
    const Seat attacker = universe.player();
    referee.note(Text::tr("%1 takes the segment.").with(universe.name(attacker)));
    if (combat.held.hasPort)
        referee.note(Text::tr("Its port is destroyed."));
    loseTokens(universe, combat.defender(), combat.held.tokens, referee);
    loseOffTheMap(universe, combat.defender(), Piece::Port, combat.held.hasPort ? 1 : 0, referee);
    if (universe.keepsMap)
        arrive(universe, attacker, combat.from, combat.place, combat.tokens);
    else
        handOverBuildings(universe.factions[combat.defender()], universe.factions[attacker], combat.held);
    universe.lastBeaten = combat.defender();
    if (!combat.isFollowUp) {
        universe.spareTokens = combat.tokens - 1;
        universe.spareAt = combat.place;
        universe.followedUp.clear();
    }
}

void loseCombat(Universe& universe, const Combat& combat, Referee& referee)
{
    const int lost = universe.settings.losses == u"all" ? combat.tokens : 1;
    loseTokens(universe, universe.player(), lost, referee);
    if (combat.from != nowhere)
        universe.board.segments[combat.from].tokens += combat.tokens - lost;
    if (universe.settings.followUp == u"until-loss")
        universe.spareTokens = 0;
}

void checkTokens(const Universe& universe, Seat seat, int tokens, Referee& referee)
{
    if (const int owned = universe.factions[seat][Piece::Token]; tokens > owned)
        referee.breach(Text::tr("%1 has only %n token(s) on the board.", "", owned).with(universe.name(seat)));
    referee.breach(whyNotStack(universe, seat, 0, tokens));
}

Combat describedCombat(const Universe& universe, Seat attacker, const DescribedTarget& target, Referee& referee)
{
    constexpr int station = 5;
    const int buildings = target.buildings;
    const bool hasPort = target.hasPort;
    const Segment held{.ground = target.isDeposit || hasPort ? Segment::Ground::Deposit : Segment::Ground::Plain,
                       .holder = target.defender,
                       .tokens = target.defenders.value_or(1),
                       .hasBase = buildings > 0,
                       .colonies = buildings == station ? 0 : std::max(0, buildings - 1),
                       .hasStation = buildings == station,
                       .hasPort = hasPort};
    const Seat defender = target.defender;
    if (universe.keepsMap || defender == universe.player() || attacker != universe.player())
        throw Refusal(
            Text::tr("With no map, the player whose turn it is attacks a rival. With the map, an attack is a move."));
    checkTokens(universe, defender, held.tokens, referee);
    if (hasPort && universe.factions[defender][Piece::Port] == 0)
        referee.breach(Text::tr("%1 has no Nuclear Port.").with(universe.name(defender)));
    return {held};
}

void checkStrength(const Universe& universe, int strength, int tokens, Referee& referee)
{
    if (const auto [least, most] = strengthRange(tokens);
        !universe.rollsDice() && (strength < least || strength > most))
        referee.breach(Text::tr("A token has a strength of 1 to 6, so that side has %1 to %2.").with(least, most));
}

Text withBonus(int number, int bonus)
{
    return bonus == 0 ? Text(number) : Text(QStringLiteral("%1+%2").arg(number).arg(bonus));
}

} // namespace

Picked<Number> buildingCount()
{
    return {{0, 5},
            {{0, Text::tr("None")},
             {1, nameOf(Piece::Base)},
             {2, Text::tr("Base +%1").with(1)},
             {3, Text::tr("Base +%1").with(2)},
             {4, Text::tr("Base +%1").with(3)},
             {5, nameOf(Piece::Station)}}};
}

int SideTotal::read(const Value& value) const
{
    const Value total = value.json().toArray().isEmpty() ? value : value.toList(1).front();
    return isDie ? total.toInt(1, 6) : total.toInt(0, 144);
}

void beginCombat(Universe& universe, const Combat& combat, Referee& referee)
{
    if (universe.phase != Phase::Actions)
        throw Refusal(wrongPhase(universe, Phase::Actions));
    if (fallsAtOnce(universe, combat.held))
        return winCombat(universe, combat, referee);
    universe.combat = combat;
    referee.note(prospectsOf(universe, combat));
}

void dropIdleFollowUps(Universe& universe)
{
    if (universe.keepsMap && !universe.combat && universe.spareTokens > 0 &&
        followUpTargets(universe, universe.spareAt).isEmpty())
        universe.spareTokens = 0;
}

void Attack::apply(Universe& universe, Referee& referee) const
{
    Combat combat = describedCombat(universe, player, target, referee);
    combat.tokens = tokens;
    spendActions(universe, player, combat.tokens, referee);
    checkTokens(universe, player, combat.tokens, referee);
    if (universe.settings.tribute == u"entering")
        universe.tributeOwedTo = combat.defender();
    referee.say(Text::tr("%1 attacks %2 with %n token(s)", "", combat.tokens)
                    .with(universe.name(player), universe.name(combat.defender())));
    beginCombat(universe, combat, referee);
}

void SettleCombat::apply(Universe& universe, Referee& referee) const
{
    if (!universe.combat)
        throw Refusal(Text::tr("No battle is waiting for its dice."));
    const Combat combat = *std::exchange(universe.combat, {});
    bool wins = isWon.value_or(false);
    Text totals;
    if (!isWon) {
        const Bonuses bonuses = bonusesAgainst(universe, combat.held);
        checkStrength(universe, attack, combat.tokens, referee);
        checkStrength(universe, defence, combat.held.tokens, referee);
        wins = attack + bonuses.lead() > defence;
        totals = Text::tr("%1 against %2").with(withBonus(attack, bonuses.attack), withBonus(defence, bonuses.defence));
    }
    const QString& name = universe.name(universe.player());
    referee.say(
        Text::join({(wins ? Text::tr("%1 wins the battle") : Text::tr("%1 loses the battle")).with(name), totals}));
    (wins ? winCombat : loseCombat)(universe, combat, referee);
}

void FollowUp::apply(Universe& universe, Referee& referee) const
{
    const Seat attacker = universe.player();
    const Place from = universe.spareAt;
    if (universe.spareTokens == 0 || universe.combat || player != attacker ||
        (universe.keepsMap &&
         (universe.board.segments[from].tokens == 0 || universe.board.segments[from].holder != attacker)))
        throw Refusal(Text::tr("No spare token of a won combat is waiting."));
    --universe.spareTokens;
    if (!universe.keepsMap) {
        Combat combat = describedCombat(universe, player, target, referee);
        combat.isFollowUp = true;
        referee.say(Text::tr("%1 follows up").with(universe.name(attacker)));
        return beginCombat(universe, combat, referee);
    }
    const Segment held = universe.board.segments[to];
    if (!Board::areAdjacent(from, to))
        referee.breach(Text::tr("A follow-up goes to a segment adjacent to %1.").with(placeName(from)));
    if (!held.isRivalsOf(attacker))
        referee.breach(Text::tr("A follow-up attacks a rival’s segment."));
    if (universe.followedUp.contains(to))
        referee.breach(
            Text::tr("Each spare token attacks a segment of its own, and %1 has been tried.").with(placeName(to)));
    universe.followedUp << to;
    if (hexOf(from) != hexOf(to))
        referee.breach(whyNotStack(universe, attacker, hexOf(to), 1));
    referee.say(Text::tr("%1 follows up on %2").with(universe.name(attacker), placeName(to)));
    --universe.board.segments[from].tokens;
    if (const std::optional<Seat> owner = tollOf(universe, attacker, from, to))
        universe.tributeOwedTo = owner;
    if (held.isRivalsOf(attacker))
        beginCombat(universe, {held, to, from, 1, true}, referee);
    else
        arrive(universe, attacker, from, to, 1);
}

} // namespace tableside::neutronium
