#include "rules/neutronium/actions.h"

#include "rules/neutronium/adjust.h"
#include "rules/neutronium/building.h"
#include "rules/neutronium/cards.h"
#include "rules/neutronium/combat.h"
#include "rules/neutronium/movement.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

constexpr int lootValue = 2;

Choice actChoice(const Universe& universe, Act::Kind act, const Text& result, int key = noKey)
{
    return {Act::kinds().labelOf(act), result, entryOf(Act{universe, universe.player(), act}), key};
}

bool canLoot(const Segment& segment, Seat seat)
{
    return segment.holder == seat && segment.ground == Segment::Ground::Deposit && !segment.hasPort;
}

bool isInTheCore(const Board& board, Seat seat)
{
    return board.core >= 0 && std::ranges::count(board.segmentsOf(board.core), seat, &Segment::holder) > 0;
}

Text whyNotActOnTheMap(const Universe& universe, Seat seat, Act::Kind act)
{
    const auto isLootable = [&](const Segment& segment) { return canLoot(segment, seat); };
    if (act == Act::Kind::Loot && std::ranges::none_of(universe.board.segments, isLootable))
        return Text::tr("%1 holds no deposit without a port.").with(universe.name(seat));
    if (act == Act::Kind::Enrich && !isInTheCore(universe.board, seat))
        return Text::tr("Enriching is done at the Alpha Core.");
    return {};
}

Text whyNotDiplomacy(const Universe& universe, Seat seat, Place to)
{
    if (universe.factions[seat].race != Race::Terano)
        return Text::tr("Only the Terano take territory by diplomacy, unless tribute was withheld.");
    return universe.board.touches(seat, to)
               ? Text()
               : Text::tr("%1 holds nothing adjacent to %2.").with(universe.name(seat), placeName(to));
}

void retreatTo(Universe& universe, const Segment& left, Place place, Referee& referee)
{
    const Seat owner = left.holder.value_or(0);
    if (universe.board.segments[place].isRivalsOf(owner))
        throw Refusal(Text::tr("Tokens cannot retreat to a rival’s segment."));
    referee.breach(whyNotStack(universe, owner, hexOf(place), left.tokens));
    occupy(universe, owner, place, left.tokens);
}

Prompt diplomacyPrompt(const Universe& universe)
{
    Prompt prompt{.id = Diplomacy::type,
                  .title = Diplomacy::type.title,
                  .text = Text::tr("What does it cost, and what becomes of the pieces?"),
                  .reminder = Text::tr("No source gives the terms. Take them from your box, or agree them.")};
    ask(prompt, Diplomacy{universe}, &Diplomacy::to, &Diplomacy::price, &Diplomacy::paysHolder, &Diplomacy::keepsPort,
        &Diplomacy::removesBuildings, &Diplomacy::retreat);
    return prompt;
}

Choice hexChoice(const Universe& universe, Seat seat, int step, int key = noKey)
{
    return {Text::tr("%1 hex").with(Text::signedNumber(step)), universe.name(seat),
            entryOf(OtherNn{universe, seat, 0, {universe, step}}), key};
}

bool hasFreeHex(const Universe& universe)
{
    return sumOf(universe.factions, &Faction::territories) < universe.board.hexes();
}

// With no map, the table says what its moves and battles did to the count of hexes.
QList<Choice> countedMoves(const Universe& universe)
{
    QList<Choice> choices;
    if (universe.hasBudget() && universe.canSpend(1))
        choices << actChoice(universe, Act::Kind::Move, Text::tr("1 action"), 1);
    if (!hasFreeHex(universe) || !universe.canSpend(1))
        return choices;
    if (!universe.hasBudget())
        return {hexChoice(universe, universe.player(), 1, 2)};
    return choices << Choice{Text::tr("Move and claim"), Text::tr("1 action, +1 hex"),
                             entryOf(Act{universe, universe.player(), Act::Kind::Move, 0, 1, {universe, 1}}), 2};
}

QList<Choice> countedSpoils(const Universe& universe)
{
    QList<Choice> choices;
    if (const std::optional<Seat> beaten = universe.lastBeaten; beaten && universe.factions[*beaten].territories > 0) {
        const QString& name = universe.name(*beaten);
        choices << Choice{Text::tr("Take a hex"), Text::tr("from %1").with(name),
                          entryOf(OtherNn{universe, universe.player(), 0, {universe, 1, beaten}}), 3}
                << hexChoice(universe, *beaten, -1, 8);
    }
    return choices;
}

Prompt hexesPrompt(const Universe& universe)
{
    Prompt prompt{.id = "hexes",
                  .title = Text::tr("Hexes"),
                  .text = Text::tr("Who gains or loses a hex?"),
                  .reminder = Text::tr("Counting takes no action."),
                  .entry = {{"type", OtherNn::type}}};
    for (const Seat seat : universe.order) {
        if (hasFreeHex(universe))
            prompt.choices << hexChoice(universe, seat, 1);
        if (universe.factions[seat].territories > 0)
            prompt.choices << hexChoice(universe, seat, -1);
    }
    return prompt;
}

Prompt actPrompt(const Universe& universe)
{
    Prompt prompt{
        .id = Act::type, .title = Act::type.title, .text = Text::tr("What do you do, and what does it bring or cost?")};
    ask(prompt, Act{universe}, &Act::kind, &Act::nn, &Act::actions);
    return prompt;
}

Prompt turnPrompt(const Universe& universe)
{
    const Faction& faction = universe.factions[universe.player()];
    const bool isSingle = universe.settings.turnStyle == u"single";
    Prompt turn{.id = universe.keepsMap ? "map" : "actions",
                .title = Text::tr("Move"),
                .text = Text::tr("Take your actions."),
                .choices = {{isSingle ? Text::tr("Pass for the round") : Text::tr("End the turn"),
                             {},
                             entryOf(Next{universe, universe.player()}),
                             endKey}},
                .entry = entryOf(Next{universe, universe.player()})};
    if (universe.hasBudget()) {
        turn.text = Text::tr("%n action(s) left.", "", faction.actionsLeft);
        turn.reminder = Text::tr("One action moves one token one hex. A rival’s segment means combat at once. "
                                 "Where your tokens end is your defence.");
    }
    if (universe.hasWormhole() && (!universe.keepsMap || universe.board.core >= 0))
        turn.notes << (universe.settings.wormholeLimits == u"none"
                           ? Text::tr("The wormhole is open: one action through the Alpha Core.")
                           : Text::tr("Whoever holds the Alpha Core may use the wormhole, though not to attack."));
    if (universe.keepsMap && faction.isWipedOut())
        turn.notes << Text::tr("With no token and no base, you may build a base on any free hex.");
    if (!universe.keepsMap) {
        turn.choices += drawChoices(universe) + countedSpoils(universe);
    } else if (universe.canSpend(universe.settings.adjacency == u"free" ? 0 : 1)) {
        ask(turn, Move{universe}, &Move::from, &Move::to, &Move::tokens, &Move::isShortest);
    }
    if (faction.artifacts > 0) {
        turn.offer(Text::tr("Sell an artifact"), Text::tr("+5 Nn"), Sell{universe}, 6);
        if (universe.canSpend(1))
            turn.choices << actChoice(universe, Act::Kind::Card, Text::tr("1 action"), 7);
    }
    // Last, so that no other button slides under a finger when the actions run out.
    if (!universe.keepsMap)
        turn.choices += countedMoves(universe);
    return turn;
}

} // namespace

OneOf Act::kinds()
{
    return {{{"move", Text::tr("Move")},
             {"diplomacy", Text::tr("Diplomacy")},
             {"enrich", Text::tr("Enrich")},
             {"card", Text::tr("Use an artifact")},
             {"loot", Text::tr("Loot a deposit")},
             {"other", Text::tr("Another action")}}};
}

void Act::apply(Universe& universe, Referee& referee) const
{
    const Text name = kinds().labelOf(kind);
    spendActions(universe, player, actions, referee);
    if (universe.keepsMap)
        referee.breach(whyNotActOnTheMap(universe, player, kind));
    if (kind == Kind::Card)
        spendArtifact(universe, player, name, referee);
    gain(universe, player, nn + (kind == Kind::Loot ? lootValue : 0), name, referee);
    countHexes(universe, player, hexes, referee);
    referee.say(Text::tr("%1: %2").with(universe.name(player), name));
}

void Diplomacy::apply(Universe& universe, Referee& referee) const
{
    spendActions(universe, player, 1, referee);
    const Segment held = universe.board.segments[to];
    if (!universe.keepsMap || held.holder == player)
        throw Refusal(Text::tr("Diplomacy takes a segment of the map that is not yours."));
    referee.breach(whyNotDiplomacy(universe, player, to));
    pay(universe, player, price, type.title, referee);
    if (paysHolder && held.holder)
        gain(universe, *held.holder, price, type.title, referee);
    occupy(universe, player, to, 0);
    Segment& taken = universe.board.segments[to];
    taken.hasPort = held.hasPort && keepsPort;
    if (removesBuildings) {
        taken.hasBase = taken.hasStation = false;
        taken.colonies = 0;
    }
    referee.say(Text::tr("%1 takes %2 by diplomacy").with(universe.name(player), placeName(to)));
    if (held.holder && held.tokens > 0 && retreat)
        retreatTo(universe, held, *retreat, referee);
    else if (held.holder && held.tokens > 0)
        referee.note(
            Text::tr("%1 loses %n token(s) to the supply.", "", held.tokens).with(universe.name(*held.holder)));
    if (held.hasPort && !keepsPort)
        referee.note(Text::tr("Its port is destroyed."));
}

QList<Choice> choicesAt(const Universe& universe, Place place)
{
    if (universe.phase != Phase::Actions || universe.combat)
        return {};
    const Seat player = universe.player();
    const Segment& segment = universe.board.segments[place];
    QList<Choice> choices = buildChoices(universe, place);
    if (canLoot(segment, player))
        choices << actChoice(universe, Act::Kind::Loot, Text::tr("%1 Nn").with(Text::signedNumber(lootValue)));
    if (hexOf(place) == universe.board.core && segment.holder == player)
        choices << actChoice(universe, Act::Kind::Enrich, Text::tr("rate from your box"));
    if (segment.isRivalsOf(player) && whyNotDiplomacy(universe, player, place).isEmpty())
        choices << Choice{Text::tr("Diplomacy"), Text::tr("1 action"), entryOf(Diplomacy{universe, player, place})};
    return choices;
}

QList<Prompt> actionPrompts(const Universe& universe)
{
    if (!universe.keepsMap)
        return {turnPrompt(universe), attackPrompt(universe), buildPrompt(universe), hexesPrompt(universe),
                actPrompt(universe)};
    QList<Prompt> prompts{turnPrompt(universe), buildPrompt(universe), actPrompt(universe)};
    if (universe.factions[universe.player()].race == Race::Terano)
        prompts << diplomacyPrompt(universe);
    if (universe.hasWormhole() && universe.settings.wormholeLimits == u"fixed" && universe.board.core >= 0 &&
        universe.board.wormholeEnds.isEmpty())
        prompts << wormholePrompt(universe);
    return prompts;
}

} // namespace tableside::neutronium
