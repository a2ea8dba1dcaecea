#include "rules/dice/distribution.h"
#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

// The attacker's bonuses less the defender's, with a tie counted for whoever wins it.
int leadOf(const Universe& universe, Seat attacker, Seat defender, const Segment& held)
{
    const auto raceBonus = [&](Seat seat) { return universe.factions[seat].race == Race::MiTo ? 1 : 0; };
    int lead = raceBonus(attacker) - raceBonus(defender) + (universe.variant == Variant::Momentum ? 1 : 0);
    if (universe.variant == Variant::Terrain && held.ground == Segment::Ground::Deposit)
        lead -= held.hasPort ? 2 : 1;
    if (universe.settings.is(Reading::BuildingDefence, "book"))
        lead -= held.hasStation ? 5 : (held.hasBase ? 1 : 0) + held.colonies;
    return lead;
}

bool fallsAtOnce(const Universe& universe, const Segment& held)
{
    return held.tokens == 0 && universe.settings.is(Reading::Undefended, "falls");
}

void loseOffTheMap(Universe& universe, Seat seat, Piece piece, int count, Referee& referee)
{
    int& owned = universe.factions[seat][piece];
    if (!universe.keepsMap)
        referee.set(seat, piece == Piece::Port ? "ports" : "tokens", owned, std::max(0, owned - count),
                    Text::tr("Combat"));
}

void settleCombat(Universe& universe, bool isWon, Referee& referee)
{
    const Seat attacker = universe.player();
    const Combat combat = *std::exchange(universe.combat, {});
    if (isWon) {
        referee.note(Text::join({Text::tr("%1 takes the segment.").with(universe.name(attacker)),
                                 combat.held.hasPort ? Text::tr("Its port is destroyed.") : Text()},
                                " "));
        loseOffTheMap(universe, combat.defender, Piece::Token, combat.held.tokens, referee);
        loseOffTheMap(universe, combat.defender, Piece::Port, combat.held.hasPort ? 1 : 0, referee);
        if (combat.place != nowhere)
            arrive(universe, attacker, combat.place, combat.tokens);
        if (!combat.isFollowUp) {
            universe.spareTokens = combat.tokens - 1;
            universe.spareAt = combat.place;
        }
        return;
    }
    const int lost = universe.settings.is(Reading::Losses, "all") ? combat.tokens : 1;
    referee.note(Text::tr("%1 loses %n token(s) to the supply.", "", lost).with(universe.name(attacker)));
    loseOffTheMap(universe, attacker, Piece::Token, lost, referee);
    if (combat.from != nowhere)
        universe.board.segments[combat.from].tokens += combat.tokens - lost;
    if (universe.settings.is(Reading::FollowUp, "until-loss"))
        universe.spareTokens = 0;
}

Combat describedCombat(const Universe& universe, const Reader& entry)
{
    const Segment held{.ground = entry["deposit"].toBool(false) || entry["port"].toBool(false)
                                     ? Segment::Ground::Deposit
                                     : Segment::Ground::Plain,
                       .tokens = entry["defenders"].toInt(0, 24, 1),
                       .hasPort = entry["port"].toBool(false)};
    const Seat defender = universe.players.seatOf(entry["defender"]);
    if (universe.keepsMap || defender == universe.player() ||
        (entry["player"] && universe.players.seatOf(entry["player"]) != universe.player()))
        throw Refusal(
            Text::tr("With no map, the player whose turn it is attacks a rival. With the map, an attack is a move."));
    return {defender, held};
}

} // namespace

double winChance(const Universe& universe, Seat attacker, Seat defender, const Segment& held)
{
    // The attacker's die less the defender's is 2D6 − 7.
    static const dice::Distribution twoDice = dice::Distribution::die().times(2);
    return fallsAtOnce(universe, held) ? 1 : twoDice.atLeast(8 - leadOf(universe, attacker, defender, held));
}

QList<double> chainChances(const QList<double>& wins, bool stopsAtALoss)
{
    dice::Distribution followUps;
    double unbroken = 1;
    QList<double> chances;
    for (const double win : wins) {
        followUps = chances.isEmpty() ? followUps : followUps + dice::Distribution::binomial(1, win);
        chances << (unbroken *= win);
    }
    for (int taken = 1; taken < chances.size() && !stopsAtALoss; ++taken)
        chances[taken] = wins.front() * followUps.atLeast(taken);
    return chances;
}

void capture(Universe& universe, Seat seat, Place place)
{
    Segment& segment = universe.board.segments[place];
    segment.holder = seat;
    segment.tokens = 0;
    segment.hasPort = false;
}

QList<Place> followUpTargets(const Universe& universe, Seat attacker, Place from)
{
    const QList<Segment>& segments = universe.board.segments;
    QList<Place> targets;
    for (Place place = 0; place < segments.size() && from != nowhere; ++place) {
        if (Board::areAdjacent(from, place) && segments[place].holder.value_or(attacker) != attacker)
            targets << place;
    }
    std::ranges::stable_sort(targets, std::greater(), [&](Place place) {
        return winChance(universe, attacker, *segments[place].holder, segments[place]);
    });
    return targets;
}

void beginCombat(Universe& universe, Seat attacker, const Combat& combat, Referee& referee)
{
    universe.combat = combat;
    if (universe.settings.is(Reading::Tribute, "entering"))
        referee.note(Text::tr("Tribute is due for entering."));
    if (fallsAtOnce(universe, combat.held))
        settleCombat(universe, true, referee);
    else if (const Text chances = chainText(universe, attacker, combat); !chances.isEmpty())
        referee.note(chances);
}

void applyAttack(Universe& universe, const Reader& entry, Referee& referee)
{
    Combat combat = describedCombat(universe, entry);
    combat.tokens = entry["tokens"].toInt(1, 24, 1);
    const Seat player = spendActions(universe, entry, combat.tokens, referee);
    if (combat.tokens > universe.factions[player][Piece::Token])
        referee.breach(Text::tr("%1 has only %n token(s) on the board.", "", universe.factions[player][Piece::Token])
                           .with(universe.name(player)));
    referee.say(Text::tr("%1 attacks %2 with %n token(s)", "", combat.tokens)
                    .with(universe.name(player), universe.name(combat.defender)));
    beginCombat(universe, player, combat, referee);
}

void applyCombat(Universe& universe, const Reader& entry, Referee& referee)
{
    if (!universe.combat)
        throw Refusal(Text::tr("No battle is waiting for its dice."));
    const auto total = [&](const char* key) {
        const Value given = entry[key];
        const std::vector<Value> dice = given.json().isArray() ? given.toList(1) : std::vector{given};
        return (dice.empty() ? given : dice.front()).toInt(1, universe.settings.is(Reading::Combat, "dice") ? 6 : 144);
    };
    const int lead = leadOf(universe, universe.player(), universe.combat->defender, universe.combat->held);
    const bool isWon = entry["won"] ? entry["won"].toBool() : total("attack") + lead > total("defence");
    referee.say((isWon ? Text::tr("%1 wins the battle") : Text::tr("%1 loses the battle"))
                    .with(universe.name(universe.player())));
    settleCombat(universe, isWon, referee);
}

void applyFollowUp(Universe& universe, const Reader& entry, Referee& referee)
{
    const Seat player = universe.player();
    if (universe.spareTokens == 0 || universe.combat ||
        (universe.keepsMap && universe.board.segments[universe.spareAt].tokens == 0))
        throw Refusal(Text::tr("No spare token of a won combat is waiting."));
    --universe.spareTokens;
    referee.say(Text::tr("%1 follows up").with(universe.name(player)));
    Combat combat = universe.keepsMap ? Combat() : describedCombat(universe, entry);
    if (universe.keepsMap) {
        const Place to = universe.board.placeNamed(entry["to"]);
        if (!Board::areAdjacent(universe.spareAt, to))
            referee.breach(Text::tr("A follow-up goes to a segment adjacent to %1.").with(placeName(universe.spareAt)));
        const Segment held = universe.board.segments[to];
        --universe.board.segments[universe.spareAt].tokens;
        if (held.holder.value_or(player) == player)
            return arrive(universe, player, to, 1);
        combat = {*held.holder, held, to, universe.spareAt};
    }
    combat.isFollowUp = true;
    beginCombat(universe, player, combat, referee);
}

// Its terms are open, so the table agrees them and this only records the result.
void applyDiplomacy(Universe& universe, const Reader& entry, Referee& referee)
{
    const Board& board = universe.board;
    const Place to = board.placeNamed(entry["to"]);
    const Seat player = spendActions(universe, entry, 1, referee);
    if (!universe.keepsMap || board.segments[to].holder == player)
        throw Refusal(Text::tr("Diplomacy takes a segment of the map that is not yours."));
    if (universe.factions[player].race != Race::Terano)
        referee.breach(Text::tr("Only the Terano take territory by diplomacy, unless tribute was withheld."));
    bool isAdjacent = false;
    for (Place place = 0; place < board.segments.size(); ++place)
        isAdjacent = isAdjacent || (board.segments[place].holder == player && Board::areAdjacent(place, to));
    if (!isAdjacent)
        referee.breach(Text::tr("%1 holds nothing adjacent to %2.").with(universe.name(player), placeName(to)));
    arrive(universe, player, to, 0);
    referee.say(Text::tr("%1 takes %2 by diplomacy").with(universe.name(player), placeName(to)));
}

} // namespace tableside::neutronium
