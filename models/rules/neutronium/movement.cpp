#include "rules/neutronium/phases.h"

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

QList<Place> pathOf(const Universe& universe, const Reader& entry, int tokens)
{
    const Board& board = universe.board;
    const Place from = board.placeNamed(entry["from"]);
    const Place to = board.placeNamed(entry["to"]);
    QList<Place> path{from};
    for (const Value& step : entry["via"].toOptionalList(60))
        path << board.placeNamed(step);
    if (entry["shortest"].toBool(false) && path.size() == 1)
        return path + routesFrom(universe, playerOf(universe, entry), {from}, tokens).value(to, {{to}}).steps;
    return path << to;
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
    beginCombat(universe, {*held.holder, held, to, from, tokens}, referee);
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

void applyPlace(Universe& universe, const Reader& entry, Referee& referee)
{
    const Seat player = universe.players.seatOf(entry["player"]);
    const Place place = universe.board.placeNamed(entry["segment"]);
    if (universe.phase != Phase::Place || !universe.due.contains(player))
        throw Refusal(Text::tr("%1 has a base already.").with(universe.name(player)));
    referee.breach(wrongTurn(universe, player));
    referee.breach(whyNotPlaceIn(universe, player, hexOf(place)));
    universe.due.removeOne(player);
    arrive(universe, player, nowhere, place, universe.settings.startTokens);
    universe.board.segments[place].hasBase = true;
    referee.say(Text::tr("%1 places a base on %2").with(universe.name(player), placeName(place)));
}

void applyMove(Universe& universe, const Reader& entry, Referee& referee)
{
    const int tokens = entry["tokens"].toInt(1, 24, 1);
    const QList<Place> path = pathOf(universe, entry, tokens);
    if (!universe.keepsMap || std::ranges::adjacent_find(path) != path.end())
        throw Refusal(Text::tr("A move needs the map, and two different segments."));
    int actions = 0;
    for (int step = 1; step < path.size(); ++step)
        actions += tokens * costOfStep(universe, playerOf(universe, entry), path[step - 1], path[step]);
    const Seat player = spendActions(universe, entry, actions, referee);
    referee.say(Text::tr("%1 moves %n token(s) from %2 to %3", "", tokens)
                    .with(universe.name(player), placeName(path.front()), placeName(path.back())));
    for (int step = 1; step < path.size(); ++step) {
        if (step + 1 < path.size() && !universe.board.segments[path[step]].holder)
            referee.note(Text::tr("That claims %1 on the way.").with(placeName(path[step])));
        takeStep(universe, player, path[step - 1], path[step], tokens, referee);
    }
}

void applyTile(Universe& universe, const Reader& entry, Referee& referee)
{
    Board& board = universe.board;
    const int hex = entry["hex"].toInt(1, board.hexes()) - 1;
    for (int segment = 0; segment < 3; ++segment)
        board.segments[3 * hex + segment].ground =
            entry[std::array{"a", "b", "c"}[segment]].toEnum(groundIds, Segment::Ground::Plain);
    const bool isCore = entry["core"].toBool(false);
    if (isCore && board.core >= 0 && board.core != hex)
        referee.breach(Text::tr("The Alpha Core is hex %1.").with(board.core + 1));
    if (isCore || board.core == hex)
        board.core = isCore ? hex : -1;
    board.isRevealed[hex] = true;
    if (universe.toReveal != nowhere && hexOf(universe.toReveal) == hex) {
        const Place place = std::exchange(universe.toReveal, nowhere);
        if (const Segment& entered = board.segments[place]; entered.holder && entered.tokens > 0)
            arrive(universe, *entered.holder, nowhere, place, 0);
    }
    referee.say((isCore ? Text::tr("Hex %1 is the Alpha Core") : Text::tr("Hex %1 is turned over")).with(hex + 1));
    if (isCore && universe.settings.is(Reading::CoreIncome, "none"))
        referee.note(Text::tr("It is no territory, so it brings no income."));
    if (isCore && universe.hasWormhole() && universe.settings.is(Reading::WormholeLimits, "fixed"))
        referee.note(Text::tr("Draw the wormhole’s two ends, and enter them under Wormhole."));
}

QJsonObject moveEntry(const Universe& universe, Place from, const Route& route, int tokens)
{
    QJsonArray via;
    for (const Place step : route.steps.first(route.steps.size() - 1))
        via << placeName(step);
    return entryOf(universe, "move",
                   {{"from", placeName(from)},
                    {"via", via},
                    {"to", placeName(route.steps.back())},
                    {"tokens", tokens},
                    {"shortest", true}});
}

Place largestStack(const Universe& universe)
{
    const QList<Segment>& segments = universe.board.segments;
    const auto stack = std::ranges::max_element(segments, {}, [&](const Segment& segment) {
        return segment.holder == universe.player() ? segment.tokens : -1;
    });
    return Place(stack - segments.begin());
}

QList<Field> moveFields(const Universe& universe)
{
    return {placeField(universe, "from", Text::tr("From")).startingOn(placeName(largestStack(universe))),
            placeField(universe, "to", Text::tr("To")),
            Field::number("tokens", Text::tr("Tokens"), 1, std::min(9, universe.settings.stackLimit), 1),
            Field::flag("shortest", Text::tr("By the shortest route"), true)};
}

Prompt placePrompt(const Universe& universe)
{
    Prompt prompt{.id = "place",
                  .title = Text::tr("Bases"),
                  .text = Text::tr("Where is your base?"),
                  .entry = entryOf(universe, "place"),
                  .fields = {placeField(universe, "segment", Text::tr("Segment"))}};
    int hex = universe.board.hexes() - 1;
    while (hex > 0 && !whyNotPlaceIn(universe, universe.player(), hex).isEmpty())
        --hex;
    prompt.choices = {{placeName(3 * hex), {}, merged(prompt.entry, {{"segment", placeName(3 * hex)}})}};
    return prompt;
}

Prompt tilePrompt(const Universe& universe)
{
    const int hex = std::max(0, hexOf(universe.toReveal));
    Prompt prompt{.id = "tile",
                  .title = Text::tr("Tile"),
                  .text = Text::tr("Turn hex %1 over. What does it show?").with(hex + 1),
                  .reminder = Text::tr("Segment a is on the right, b at the lower left and c at the upper left."),
                  .entry = {{"type", "tile"}, {"hex", hex + 1}}};
    prompt.choices = {{Text::tr("Nothing special"), {}, prompt.entry, 0}};
    if (universe.board.core < 0)
        prompt.choices << Choice{Text::tr("The Alpha Core"), {}, merged(prompt.entry, {{"core", true}}), 1};
    for (const QString letter : {"a", "b", "c"})
        prompt.fields << groundField(letter, letter);
    prompt.fields << Field::flag("core", Text::tr("The Alpha Core"));
    return prompt;
}

} // namespace tableside::neutronium
