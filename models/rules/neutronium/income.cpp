#include "rules/neutronium/income.h"

#include "rules/neutronium/ending.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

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
    for (int hex = 0; hex < board.hexes(); ++hex) {
        const bool isTerritory = hex != board.core || universe.settings.coreIncome == u"territory";
        counted.territories += isTerritory && universe.ownerOf(hex) == seat ? 1 : 0;
    }
    Faction& faction = universe.factions[seat];
    referee.set(seat, "territories", faction.territories, counted.territories, reason);
    referee.set(seat, "ports", faction[Piece::Port], counted[Piece::Port], reason);
    referee.set(seat, "tokens", faction[Piece::Token], counted[Piece::Token], reason);
    faction.pieces = counted.pieces;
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
}

void gain(Universe& universe, Seat seat, int amount, const Text& reason, Referee& referee)
{
    pay(universe, seat, -amount, reason, referee);
}

void countHexes(Universe& universe, Seat seat, const HexChange& hexes, Referee& referee)
{
    const auto count = [&](Seat owner, int change) {
        int& owned = universe.factions[owner].territories;
        if (owned + change < 0)
            throw Refusal(Text::tr("%1 does not have that many hexes.").with(universe.name(owner)));
        referee.add(owner, "territories", owned, change, Text::tr("Counted"));
    };
    if (universe.keepsMap && hexes.gained != 0)
        throw Refusal(Text::tr("That follows from the map. Set the segment instead."));
    count(seat, hexes.gained);
    if (hexes.from)
        count(*hexes.from, -hexes.gained);
    else if (hexes.gained > 0)
        referee.breach(whyNotTheseHexes(universe));
}

void Income::apply(Universe& universe, Referee& referee) const
{
    if (universe.phase == Phase::Place || universe.phase >= Phase::Ending)
        throw Refusal(wrongPhase(universe, Phase::Income));
    if (universe.phase == Phase::Actions)
        referee.breach(wrongPhase(universe, Phase::Income));
    for (const Seat seat : universe.players.seats()) {
        Faction& faction = universe.factions[seat];
        faction.newColonies = 0;
        gain(universe, seat, faction.territories, Text::tr("%n territory(s)", "", faction.territories), referee);
        gain(universe, seat, portIncome(universe.settings, faction[Piece::Port]),
             Text::tr("%n Nuclear Port(s)", "", faction[Piece::Port]), referee);
        gain(universe, seat, universe.settings.otherIncome, Text::tr("Other income"), referee);
    }
    ++universe.round;
    universe.order << universe.order.takeFirst();
    beginPhase(universe, Phase::Actions);
    referee.say(Text::tr("Income is paid, and %1 plays first").with(universe.name(universe.player())));
}

void OtherNn::apply(Universe& universe, Referee& referee) const
{
    const int gained = hexes.gained;
    gain(universe, player, amount, Text::tr("Other income"), referee);
    countHexes(universe, player, hexes, referee);
    referee.say((gained != 0 ? Text::tr("%1: %2 hex") : Text::tr("%1: %2 Nn"))
                    .with(universe.name(player), Text::signedNumber(gained != 0 ? gained : amount)));
    if (hexes.from)
        referee.note(Text::tr("It was %1’s.").with(universe.name(*hexes.from)));
}

Prompt otherNnPrompt(const Universe& universe)
{
    Prompt prompt = formOf(OtherNn{universe});
    ask(prompt, OtherNn{universe}, &OtherNn::player, &OtherNn::amount);
    prompt.text = Text::tr("Who gains or loses Nn, and how much?");
    return prompt;
}

Prompt incomePrompt(const Universe& universe)
{
    Prompt prompt{.id = "income",
                  .title = Text::tr("Income", "in Nn"),
                  .text = Text::tr("Income for everyone, then the first player moves on."),
                  .reminder = Text::tr("Sector, upgrade and race bonuses are not known: enter them as other Nn."),
                  .statement = {{Text::tr("Player"), Text::tr("Nn"), Text::tr("Hexes"), Text::tr("Ports"),
                                 Text::tr("Other"), Text::tr("New Nn")}},
                  .choices = {{Text::tr("Collect"), {}, entryOf(Income{universe})},
                              {.label = Text::tr("End the universe here"),
                               .entry = entryOf(End{universe}),
                               .doubt = Text::tr("End the universe for everyone?")}},
                  .entry = entryOf(Income{universe})};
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

int portIncome(const Settings& settings, int ports)
{
    static constexpr std::array pages{0, 2, 5, 10, 18, 30, 50, 80, 120, 165, 220};
    static constexpr std::array book{0, 2, 5, 10, 20, 40, 70, 100, 140, 180, 220};
    return (settings.portIncome == u"pages" ? pages : book)[std::clamp(ports, 0, 10)];
}

} // namespace tableside::neutronium
