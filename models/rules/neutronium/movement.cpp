#include "rules/neutronium/movement.h"

#include "rules/neutronium/cards.h"
#include "rules/neutronium/combat.h"
#include "rules/neutronium/tribute.h"
#include "rules/neutronium/turns.h"

namespace tableside::neutronium {
namespace {

Text whyNotPlaceIn(const Universe& universe, Seat seat, int hex)
{
    const Board& board = universe.board;
    // Claims carried over can leave no hex free.
    bool isAnyFree = false;
    for (int each = 0; each < board.hexes(); ++each)
        isAnyFree = isAnyFree || board.isFreeFor(seat, each);
    return isAnyFree && !board.isFreeFor(seat, hex) ? Text::tr("A first base goes on a free hex.") : Text();
}

QList<Place> pathOf(const Universe& universe, const Move& entry)
{
    QList<Place> path = QList{entry.from} + entry.via;
    if (entry.isShortest && entry.via.isEmpty())
        return path + routesFrom(universe, entry.player, path, entry.tokens).value(entry.to, {{entry.to}}).steps;
    return path << entry.to;
}

void takeStep(Universe& universe, Seat player, Place from, Place to, int tokens, Referee& referee)
{
    if (universe.combat || universe.spareTokens > 0)
        throw Refusal(Text::tr("A move ends where combat starts."));
    referee.breach(whyNotStep(universe, player, from, to));
    if (!Board::areAdjacent(from, to) && whyNotStep(universe, player, from, to).isEmpty())
        referee.note(Text::tr("That is through the wormhole."));
    liftTokens(universe, player, from, to, tokens);
    if (hexOf(from) != hexOf(to))
        referee.breach(whyNotStack(universe, player, hexOf(to), tokens));
    if (const std::optional<Seat> owner = tollOf(universe, player, from, to); owner && player == universe.player())
        universe.tributeOwedTo = owner;
    const Segment held = universe.board.segments[to];
    if (!held.isRivalsOf(player))
        return arrive(universe, player, from, to, tokens);
    if (player != universe.player())
        throw Refusal(Text::tr("Only the player whose turn it is can attack."));
    beginCombat(universe, {held, to, from, tokens}, referee);
}

} // namespace

void liftTokens(Universe& universe, Seat seat, Place from, Place to, int tokens)
{
    int wanted = tokens;
    for (int turn = 0; turn < 3 && universe.board.segments[from].holder == seat; ++turn) {
        const Place place = 3 * hexOf(from) + (from + turn) % 3;
        Segment& segment = universe.board.segments[place];
        const int taken = segment.holder == seat && place != to ? std::min(wanted, segment.tokens) : 0;
        segment.tokens -= taken;
        wanted -= taken;
    }
    if (wanted > 0)
        throw Refusal(
            Text::tr("%1 does not have %n token(s) at %2.", "", tokens).with(universe.name(seat), placeName(from)));
}

void occupy(Universe& universe, Seat seat, Place place, int tokens)
{
    Segment& segment = universe.board.segments[place];
    if (std::exchange(segment.holder, seat) != seat) {
        segment.tokens = 0;
        segment.hasPort = false;
    }
    segment.tokens += tokens;
    if (!std::exchange(universe.board.isRevealed[hexOf(place)], true))
        universe.toReveal = place;
}

void arrive(Universe& universe, Seat seat, Place from, Place to, int tokens)
{
    occupy(universe, seat, to, tokens);
    if (universe.phase == Phase::Actions && seat == universe.player() && drawsCard(universe, from, to))
        universe.mustDraw = true;
    if (hexOf(to) == universe.board.core && !universe.discoverer)
        universe.discoverer = seat;
}

void PlaceBase::apply(Universe& universe, Referee& referee) const
{
    if (universe.phase != Phase::Place || !universe.due.contains(player))
        throw Refusal(Text::tr("%1 has a base already.").with(universe.name(player)));
    referee.breach(wrongTurn(universe, player));
    referee.breach(whyNotPlaceIn(universe, player, hexOf(segment)));
    universe.due.removeOne(player);
    arrive(universe, player, nowhere, segment, universe.settings.startTokens);
    universe.board.segments[segment].hasBase = true;
    referee.say(Text::tr("%1 places a base on %2").with(universe.name(player), placeName(segment)));
}

void Move::apply(Universe& universe, Referee& referee) const
{
    const QList<Place> path = pathOf(universe, *this);
    if (!universe.keepsMap || std::ranges::adjacent_find(path) != path.end())
        throw Refusal(Text::tr("A move needs the map, and two different segments."));
    int actions = 0;
    for (int step = 1; step < path.size(); ++step)
        actions += tokens * costOfStep(universe, player, path[step - 1], path[step]);
    spendActions(universe, player, actions, referee);
    referee.say(Text::tr("%1 moves %n token(s) from %2 to %3", "", tokens)
                    .with(universe.name(player), placeName(path.front()), placeName(path.back())));
    for (int step = 1; step < path.size(); ++step) {
        if (step + 1 < path.size() && !universe.board.segments[path[step]].holder)
            referee.note(Text::tr("That claims %1 on the way.").with(placeName(path[step])));
        takeStep(universe, player, path[step - 1], path[step], tokens, referee);
    }
}

void RevealTile::apply(Universe& universe, Referee& referee) const
{
    Board& board = universe.board;
    const int index = hex - 1;
    for (int segment = 0; segment < 3; ++segment)
        board.segments[3 * index + segment].ground = grounds[segment];
    if (isCore && board.core >= 0 && board.core != index)
        referee.breach(Text::tr("The Alpha Core is hex %1.").with(board.core + 1));
    if (isCore || board.core == index)
        board.core = isCore ? index : -1;
    board.isRevealed[index] = true;
    if (universe.toReveal != nowhere && hexOf(universe.toReveal) == index) {
        const Place place = std::exchange(universe.toReveal, nowhere);
        if (const Segment& entered = board.segments[place]; entered.holder && entered.tokens > 0)
            arrive(universe, *entered.holder, nowhere, place, 0);
    }
    referee.say((isCore ? Text::tr("Hex %1 is the Alpha Core") : Text::tr("Hex %1 is turned over")).with(index + 1));
    if (isCore && universe.settings.coreIncome == u"none")
        referee.note(Text::tr("It is no territory, so it brings no income."));
    if (isCore && universe.hasWormhole() && universe.settings.wormholeLimits == u"fixed")
        referee.note(Text::tr("Draw the wormhole’s two ends, and enter them under Wormhole."));
}

QJsonObject moveEntry(const Universe& universe, Place from, const Route& route, int tokens)
{
    return entryOf(Move{universe, universe.player(), from, route.steps.back(), tokens, true,
                        route.steps.first(route.steps.size() - 1)});
}

Place largestStack(const Universe& universe)
{
    const QList<Segment>& segments = universe.board.segments;
    const auto stack = std::ranges::max_element(segments, {}, [&](const Segment& segment) {
        return segment.holder == universe.player() ? segment.tokens : -1;
    });
    return Place(stack - segments.begin());
}

Prompt placePrompt(const Universe& universe)
{
    Prompt prompt{.id = "place", .title = Text::tr("Bases"), .text = Text::tr("Where is your base?")};
    ask(prompt, PlaceBase{universe, universe.player()}, &PlaceBase::segment);
    int hex = universe.board.hexes() - 1;
    while (hex > 0 && !whyNotPlaceIn(universe, universe.player(), hex).isEmpty())
        --hex;
    prompt.offer(placeName(3 * hex), {}, PlaceBase{universe, universe.player(), 3 * hex});
    return prompt;
}

Prompt tilePrompt(const Universe& universe)
{
    const int hex = std::max(0, hexOf(universe.toReveal));
    Prompt prompt{.id = "tile",
                  .title = Text::tr("Tile"),
                  .text = Text::tr("Turn hex %1 over. What does it show?").with(hex + 1),
                  .reminder = Text::tr("Segment a is on the right, b at the lower left and c at the upper left.")};
    ask(prompt, RevealTile{universe, hex + 1}, &RevealTile::grounds, &RevealTile::isCore);
    prompt.offer(Text::tr("Nothing special"), {}, prompt.entry, 0);
    if (universe.board.core < 0)
        prompt.offer(Text::tr("The Alpha Core"), {}, RevealTile{universe, hex + 1, {}, true}, 1);

    return prompt;
}

} // namespace tableside::neutronium
