#include "rules/neutronium/ending.h"

#include "rules/core/result.h"
#include "rules/core/turn_rules.h"
#include "rules/neutronium/cards.h"
#include "rules/neutronium/goals.h"
#include "rules/neutronium/income.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

constexpr int explorersBonus = 5;

QList<std::pair<Text, int>> bonusesOf(const Universe& universe, Seat seat, bool foundTheCore, bool exploredLast)
{
    const Faction& faction = universe.factions[seat];
    const auto [basesNeeded, basesPay] = baseBonus(universe);
    const int sold = universe.settings.carryOver == u"all" ? 0 : faction.artifacts;
    QList<std::pair<Text, int>> bonuses{{Text::tr("Artifacts"), sold * artifactValue},
                                        {Text::tr("Found the Core"), foundTheCore ? explorersBonus : 0},
                                        {Text::tr("Last explorer"), exploredLast ? explorersBonus : 0},
                                        {Text::tr("Bases"), faction[Piece::Base] >= basesNeeded ? basesPay : 0}};
    bonuses.removeIf([](const auto& bonus) { return bonus.second == 0; });
    return bonuses;
}

QList<ScoreItem> scoreItems(const Universe& universe, const Faction& faction)
{
    QList<ScoreItem> items;
    int bonuses = 0;
    for (const auto& [label, amount] : faction.bonuses) {
        items << ScoreItem{label, amount};
        bonuses += amount;
    }
    items.prepend({Text::tr("Nn"), faction.nn - bonuses});
    if (bonuses > 0 && universe.settings.winnerNn != u"bonuses")
        items << ScoreItem{Text::tr("Bonuses only carry over"), -bonuses};
    if (faction.lateNn > 0)
        items << ScoreItem{Text::tr("The last Paradox X only carries over"), -faction.lateNn};
    return items;
}

Text winnerText(const Universe& universe, Seat winner)
{
    return Text::tr("The table names %1 the winner.").with(universe.name(winner));
}

Text statusOf(const Universe& universe, Seat seat)
{
    const Faction& faction = universe.factions[seat];
    const bool isActing =
        universe.phase == Phase::Actions && universe.hasBudget() &&
        (seat == universe.player() || (universe.settings.turnStyle == u"single" && universe.due.contains(seat)));
    return Text::join({isActing ? Text::tr("%n action(s)", "", faction.actionsLeft) : Text(), nameOf(faction.race)},
                      " · ");
}

} // namespace

void End::apply(Universe& universe, Referee& referee) const
{
    if (universe.phase == Phase::Finished)
        throw Refusal(gameIsOver());
    if (winner) {
        universe.winner = winner;
        referee.note(winnerText(universe, *winner));
    }
    if (universe.phase != Phase::Ending) {
        beginPhase(universe, Phase::Ending);
        return referee.say(Text::tr("The table ends the universe"));
    }
    const std::optional<Seat> finder = discoverer ? discoverer : universe.discoverer;
    for (const Seat seat : universe.players.seats()) {
        Faction& faction = universe.factions[seat];
        faction.bonuses = bonusesOf(universe, seat, seat == finder, seat == explorer);
        for (const auto& [label, amount] : std::as_const(faction.bonuses))
            gain(universe, seat, amount, label, referee);
    }
    referee.say(Text::tr("The bonuses are paid"));
    referee.note(universe.number < lastUniverse
                     ? Text::tr("The next play goes on to Universe %1.").with(universe.number + 1)
                     : Text::tr("That was the last universe."));
    beginPhase(universe, Phase::Finished);
}

void Tally::apply(Universe& universe, Referee& referee) const
{
    if (universe.keepsMap)
        throw Refusal(Text::tr("That follows from the map. Set the segment instead."));
    requireNumbersOf(universe.players.seats(), factions.keys(), universe.players);
    takeBackEnding(universe, referee);
    const Text reason = Text::tr("Counted");
    for (const auto [seat, given] : factions.asKeyValueRange()) {
        Faction& faction = universe.factions[seat];
        referee.set(seat, "nn", faction.nn, given.nn, reason);
        referee.set(seat, "paradoxes", faction.paradoxes, given.paradoxes, reason);
        referee.set(seat, "territories", faction.territories, given.territories, reason);
        referee.set(seat, "artifacts", faction.artifacts, given.artifacts, reason);
        faction[Piece::Base] = given.bases;
    }
    referee.breach(whyNotThesePieces(universe));
    beginPhase(universe, Phase::Ending);
    ending.apply(universe, referee);
    referee.say(type.title);
}

Text whyNotTheseHexes(const Universe& universe)
{
    if (const int held = sumOf(universe.factions, &Faction::territories); held > universe.board.hexes())
        return Text::tr("The board has %1 hexes, and the players would hold %2.").with(universe.board.hexes(), held);
    return {};
}

Text whyNotThesePieces(const Universe& universe)
{
    constexpr int paradoxCards = 3;
    if (const int held = sumOf(universe.factions, &Faction::paradoxes); held > paradoxCards)
        return Text::tr("There are %1 Paradox X, and the players would hold %2.").with(paradoxCards, held);
    return whyNotTheseHexes(universe);
}

void takeBackEnding(Universe& universe, Referee& referee)
{
    universe.winner.reset();
    for (const Seat seat : universe.players.seats()) {
        Faction& faction = universe.factions[seat];
        for (const auto& [label, amount] : std::exchange(faction.bonuses, {}))
            referee.add(seat, "nn", faction.nn, -amount, label);
        faction.lateNn = 0;
    }
}

Prompt endingPrompt(const Universe& universe)
{
    Prompt prompt = formOf(End{universe});
    prompt.notes = universe.winner ? Texts{winnerText(universe, *universe.winner)} : goalNotes(universe);
    prompt.text = Text::tr("The universe is over. Who takes the bonuses?");
    const auto [basesNeeded, basesPay] = baseBonus(universe);
    prompt.reminder = Text::tr("Each artifact, finding the Core and exploring last pay 5 Nn. %1 bases pay %2.")
                          .with(basesNeeded, basesPay);
    for (const Seat seat : universe.order) {
        Texts certain;
        for (const auto& [label, amount] : bonusesOf(universe, seat, seat == universe.discoverer, false))
            certain << Text::tr("%1 %2").with(label, Text::signedNumber(amount));
        if (!certain.isEmpty())
            prompt.notes << Text::tr("%1: %2").with(universe.name(seat), Text::join(certain));
    }
    if (universe.settings.winnerNn != u"bonuses")
        prompt.notes << Text::tr("The bonuses carry over, and do not decide this universe.");
    prompt.offer(Text::tr("Pay the bonuses"), {}, prompt.entry);
    return prompt;
}

Standings standingsOf(const Universe& universe)
{
    Standings standings{
        .measures = {{"nn", Text::tr("Nn"), true},
                     {"income", Text::tr("Income", "in Nn"), true},
                     {"territories", Text::tr("Hexes"), true}},
        .order = universe.order,
        .tieBreak = Text::tr(
            "All three Paradox X win outright. Otherwise most Nn, then most Paradox X, then most territories."),
        .unlisted = {{"tokens", Text::tr("Tokens")},
                     {"ports", Text::tr("Ports")},
                     {"bases", Text::tr("Bases")},
                     {"colonies", Text::tr("Colonies")},
                     {"stations", Text::tr("Stations")},
                     {"actions", Text::tr("Actions")},
                     {"artifacts", Text::tr("Artifacts")},
                     {"paradoxes", Text::tr("Paradox X")}}};
    for (const Seat seat : universe.players.seats()) {
        const Faction& faction = universe.factions[seat];
        Standing row{seat, {faction.nn, faction.income, faction.territories}, statusOf(universe, seat)};
        row.items = scoreItems(universe, faction);
        row.score = sumOf(row.items, &ScoreItem::points);
        standings.rows << row;
    }
    if (universe.winner) {
        standings.tieBreak = winnerText(universe, *universe.winner);
        standings.leaders = {*universe.winner};
        return standings;
    }
    // Where the table's own conditions decide, the cards win nothing outright.
    const auto rank = [&](Seat seat) {
        const Faction& faction = universe.factions[seat];
        return std::tuple(faction.paradoxes >= 3 && cardsEndIt(universe), standings.rows[seat].score, faction.paradoxes,
                          faction.territories);
    };
    if (!cardsEndIt(universe))
        standings.tieBreak = Text::tr("Most Nn, then most Paradox X, then most territories.");
    standings.leaders = universe.players.seats();
    standings.leaders.removeIf(
        [&, best = rank(std::ranges::max(standings.leaders, {}, rank))](Seat seat) { return rank(seat) < best; });
    return standings;
}

std::pair<int, int> baseBonus(const Universe& universe)
{
    using Row = std::array<std::pair<int, int>, 5>;
    static constexpr Row small{{{4, 16}, {3, 12}, {2, 8}, {2, 8}, {2, 8}}};
    static constexpr Row large{{{10, 60}, {7, 42}, {5, 30}, {5, 30}, {4, 24}}};
    return (universe.board.isLarge() ? large : small)[universe.players.count() - 2];
}

} // namespace tableside::neutronium
