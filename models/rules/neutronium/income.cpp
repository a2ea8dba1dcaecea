#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

int portIncome(const Settings& settings, int ports)
{
    static constexpr std::array pages{0, 2, 5, 10, 18, 30, 50, 80, 120, 165, 220};
    static constexpr std::array book{0, 2, 5, 10, 20, 40, 70, 100, 140, 180, 220};
    return (settings.is(Reading::PortIncome, "pages") ? pages : book)[std::clamp(ports, 0, 10)];
}

void countOnMap(Universe& universe, Seat seat, const Text& reason, Referee& referee)
{
    const Board& board = universe.board;
    Faction counted;
    for (const Segment& segment : board.segments) {
        const std::array there{int(segment.hasBase), segment.colonies, int(segment.hasStation), int(segment.hasPort),
                               segment.tokens};
        for (size_t piece = 0; piece < there.size() && segment.holder == seat; ++piece)
            counted.pieces[piece] += there[piece];
    }
    counted[Piece::Token] += universe.combat && seat == universe.player() ? universe.combat->tokens : 0;
    for (int hex = 0; hex < board.hexes(); ++hex)
        counted.territories += board.ownerOf(hex, universe.settings.is(Reading::Control, "all")) == seat ? 1 : 0;
    Faction& faction = universe.factions[seat];
    referee.set(seat, "territories", faction.territories, counted.territories, reason);
    referee.set(seat, "ports", faction[Piece::Port], counted[Piece::Port], reason);
    referee.set(seat, "tokens", faction[Piece::Token], counted[Piece::Token], reason);
    faction.pieces = counted.pieces;
}

bool areNeighbours(const Board& board, Seat one, Seat other)
{
    for (Place place = 0; place < board.segments.size(); ++place) {
        for (Place next = 0; next < board.segments.size() && board.segments[place].holder == one; ++next) {
            if (board.segments[next].holder == other && Board::areAdjacent(place, next))
                return true;
        }
    }
    return false;
}

} // namespace

void recount(Universe& universe, Referee& referee)
{
    const Text reason = referee.summary().isEmpty() ? Text::tr("At the start") : referee.summary();
    for (const Seat seat : universe.players.seats()) {
        Faction& faction = universe.factions[seat];
        if (universe.keepsMap)
            countOnMap(universe, seat, reason, referee);
        referee.set(seat, "income", faction.income,
                    faction.territories + portIncome(universe.settings, faction[Piece::Port]) +
                        universe.settings.otherIncome,
                    reason);
    }
}

void pay(Universe& universe, Seat seat, int amount, const Text& reason, Referee& referee)
{
    Faction& faction = universe.factions[seat];
    if (amount > 0 && amount > faction.nn)
        referee.breach(Text::tr("That costs %1 Nn, and %2 has %3.").with(amount, universe.name(seat), faction.nn));
    referee.add(seat, "nn", faction.nn, -amount, reason);
    faction.bestNn = std::max(faction.bestNn, faction.nn);
}

void applyTribute(Universe& universe, const Reader& entry, Referee& referee)
{
    const Seat payer = universe.players.seatOf(entry["player"]);
    const Seat payee = universe.players.seatOf(entry["to"]);
    const int amount = entry["amount"].toInt(0, 9999, universe.settings.tributeAmount);
    if (payer == payee)
        throw Refusal(Text::tr("Tribute goes to a rival."));
    pay(universe, payer, amount, Text::tr("Tribute to %1").with(universe.name(payee)), referee);
    pay(universe, payee, -amount, Text::tr("Tribute from %1").with(universe.name(payer)), referee);
    referee.say(Text::tr("%1 pays %2 Nn to %3").with(universe.name(payer), amount, universe.name(payee)));
}

void applyIncome(Universe& universe, const Reader& /*entry*/, Referee& referee)
{
    if (universe.phase != Phase::Income && universe.phase != Phase::Tribute)
        throw Refusal(Text::tr("That belongs to the phase “%1”, and the game is at “%2”.")
                          .with(nameOf(Phase::Income), nameOf(universe.phase)));
    for (const Seat seat : universe.players.seats()) {
        const Faction& faction = universe.factions[seat];
        pay(universe, seat, -faction.territories, Text::tr("%n territory(s)", "", faction.territories), referee);
        pay(universe, seat, -portIncome(universe.settings, faction[Piece::Port]),
            Text::tr("%n Nuclear Port(s)", "", faction[Piece::Port]), referee);
        pay(universe, seat, -universe.settings.otherIncome, Text::tr("Other income"), referee);
    }
    referee.say(Text::tr("Income"));
    ++universe.round;
    universe.order << universe.order.takeFirst();
    beginPhase(universe, Phase::Actions);
}

// For what cards, bonuses and upgrades bring, whose amounts are open.
void applyNn(Universe& universe, const Reader& entry, Referee& referee)
{
    const Seat player = universe.players.seatOf(entry["player"]);
    const int amount = entry["amount"].toInt(-9999, 9999, 0);
    const int hexes = universe.keepsMap ? 0 : entry["territories"].toInt(-universe.factions[player].territories, 19, 0);
    pay(universe, player, -amount, Text::tr("Other income"), referee);
    referee.add(player, "territories", universe.factions[player].territories, hexes, Text::tr("Counted"));
    referee.say((hexes != 0 ? Text::tr("%1: %2 hex") : Text::tr("%1: %2 Nn"))
                    .with(universe.name(player), Text::signedNumber(hexes != 0 ? hexes : amount)));
}

Prompt tributePrompt(const Universe& universe)
{
    Prompt prompt = entryForm("tribute", Text::tr("Tribute"),
                              {playerField(universe), playerField(universe, "to", Text::tr("Pays")),
                               Field::number("amount", Text::tr("Nn"), 0, 9999, universe.settings.tributeAmount)});
    prompt.text = Text::tr("Does anyone pay tribute to a neighbour?");
    prompt.reminder = Text::tr("Tribute may be withheld, at the risk of capture by diplomacy.");
    prompt.choices = {{Text::tr("No more tribute"), {}, {{"type", "next"}}, 0}};
    Texts borders;
    for (const Seat one : universe.players.seats()) {
        for (Seat other = one + 1; other < universe.players.count(); ++other)
            borders << (areNeighbours(universe.board, one, other)
                            ? Text::tr("%1 and %2").with(universe.name(one), universe.name(other))
                            : Text());
    }
    if (!Text::join(borders).isEmpty())
        prompt.notes << Text::tr("Neighbours: %1.").with(Text::join(borders, "; "));
    return prompt;
}

Prompt incomePrompt(const Universe& universe)
{
    Prompt prompt{.id = "income",
                  .title = Text::tr("Income"),
                  .text = Text::tr("Income for everyone, then the first player moves on."),
                  .reminder = Text::tr("Sector, upgrade and race bonuses are not known: enter them as other Nn."),
                  .statement = {{Text::tr("Player"), Text::tr("Nn"), Text::tr("Hexes"), Text::tr("Ports"),
                                 Text::tr("Other"), Text::tr("New Nn")}},
                  .choices = {{Text::tr("Collect"), {}, {{"type", "income"}}},
                              {Text::tr("End the universe here"), {}, {{"type", "end"}}}},
                  .entry = {{"type", "income"}}};
    for (const Seat seat : universe.order) {
        const Faction& faction = universe.factions[seat];
        prompt.statement.rows << Statement::Row{
            seat,
            {universe.name(seat), faction.nn, Text::signedNumber(faction.territories),
             Text::signedNumber(portIncome(universe.settings, faction[Piece::Port])),
             Text::signedNumber(universe.settings.otherIncome), faction.nn + faction.income}};
    }
    // Only the cards end a universe, and no entry can draw them unprompted.
    constexpr int roundsBeforeAdvanceEnds = 3;
    if (universe.round >= roundsBeforeAdvanceEnds)
        prompt.advancing = 1;
    return prompt;
}

} // namespace tableside::neutronium
