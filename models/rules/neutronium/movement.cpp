#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

// From the segment first, then from the rest of its hex.
void liftTokens(Universe& universe, Seat seat, Place from, int tokens)
{
    if (universe.board.tokensIn(hexOf(from), seat) < tokens || universe.board.segments[from].holder != seat)
        throw Refusal(
            Text::tr("%1 does not have %n token(s) at %2.", "", tokens).with(universe.name(seat), placeName(from)));
    for (int turn = 0; turn < 3; ++turn) {
        Segment& segment = universe.board.segments[3 * hexOf(from) + (from + turn) % 3];
        const int taken = segment.holder == seat ? std::min(tokens, segment.tokens) : 0;
        segment.tokens -= taken;
        tokens -= taken;
    }
}

} // namespace

void arrive(Universe& universe, Seat seat, Place place, int tokens)
{
    Segment& segment = universe.board.segments[place];
    if (segment.holder != seat)
        capture(universe, seat, place);
    segment.tokens += tokens;
    if (!std::exchange(universe.board.isRevealed[hexOf(place)], true))
        universe.toReveal = place;
    universe.mustDraw = universe.phase == Phase::Actions && drawsCard(universe, place);
    if (hexOf(place) == universe.board.core && !universe.discoverer)
        universe.discoverer = seat;
}

void applyPlace(Universe& universe, const Reader& entry, Referee& referee)
{
    const Seat player = universe.players.seatOf(entry["player"]);
    const Place place = universe.board.placeNamed(entry["segment"]);
    if (universe.phase != Phase::Place || !universe.due.contains(player))
        throw Refusal(Text::tr("%1 has a base already.").with(universe.name(player)));
    if (universe.due.front() != player)
        referee.breach(
            Text::tr("It is %1’s turn, not %2’s.").with(universe.name(universe.due.front()), universe.name(player)));
    if (universe.board.ownerOf(hexOf(place), false))
        referee.breach(Text::tr("A first base goes on a free hex."));
    universe.due.removeOne(player);
    arrive(universe, player, place, universe.settings.startTokens);
    universe.board.segments[place].hasBase = true;
    referee.say(Text::tr("%1 places a base on %2").with(universe.name(player), placeName(place)));
}

void applyMove(Universe& universe, const Reader& entry, Referee& referee)
{
    const Board& board = universe.board;
    const int tokens = entry["tokens"].toInt(1, 24, 1);
    QList<Place> path{board.placeNamed(entry["from"])};
    for (const Value& step : entry["via"].toOptionalList(60))
        path << board.placeNamed(step);
    path << board.placeNamed(entry["to"]);
    if (!universe.keepsMap || std::ranges::adjacent_find(path) != path.end())
        throw Refusal(Text::tr("A move needs the map, and two different segments."));
    int actions = 0;
    for (int step = 1; step < path.size(); ++step)
        actions += tokens * costOfStep(universe, path[step - 1], path[step]);
    const Seat player = spendActions(universe, entry, actions, referee);
    referee.say(Text::tr("%1 moves %n token(s) from %2 to %3", "", tokens)
                    .with(universe.name(player), placeName(path.front()), placeName(path.back())));

    for (int step = 1; step < path.size(); ++step) {
        const Place from = path[step - 1];
        const Place to = path[step];
        if (universe.combat)
            throw Refusal(Text::tr("A move ends where combat starts."));
        if (const Text why = whyNotStep(universe, player, from, to); !why.isEmpty())
            referee.breach(why);
        liftTokens(universe, player, from, tokens);
        if (hexOf(from) != hexOf(to) && board.tokensIn(hexOf(to), player) + tokens > universe.settings.stackLimit)
            referee.breach(Text::tr("A hex takes at most %n token(s) of a player.", "", universe.settings.stackLimit));
        const Segment held = board.segments[to];
        if (!held.holder || held.holder == player) {
            arrive(universe, player, to, tokens);
        } else {
            if (player != universe.player())
                throw Refusal(Text::tr("Only the player whose turn it is can attack."));
            beginCombat(universe, player, {*held.holder, held, to, from, tokens}, referee);
        }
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
        arrive(universe, board.segments[place].holder.value_or(universe.player()), place, 0);
    }
    referee.say((isCore ? Text::tr("Hex %1 is the Alpha Core") : Text::tr("Hex %1 is turned over")).with(hex + 1));
    if (isCore && !universe.settings.is(Reading::WormholeLimits, "none"))
        referee.note(Text::tr("Draw the wormhole’s two ends, and set them under Adjust."));
}

QJsonObject moveEntry(const Universe& universe, Place from, const Route& route, int tokens)
{
    QJsonArray via;
    for (const Place step : route.steps.first(route.steps.size() - 1))
        via << placeName(step);
    return entryOf(
        universe, "move",
        {{"from", placeName(from)}, {"via", via}, {"to", placeName(route.steps.back())}, {"tokens", tokens}});
}

Prompt placePrompt(const Universe& universe)
{
    Prompt prompt{.id = "place",
                  .title = Text::tr("Bases"),
                  .text = Text::tr("Where is your base?"),
                  .entry = entryOf(universe, "place"),
                  .fields = {placeField(universe, "segment", Text::tr("Segment"))}};
    int hex = universe.board.hexes() - 1;
    while (hex > 0 && universe.board.ownerOf(hex, false))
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
        prompt.fields << Field::keyword(letter, letter, groundIds,
                                        {Text::tr("Plain"), Text::tr("Deposit"), Text::tr("Artifact")});
    prompt.fields << Field::flag("core", Text::tr("The Alpha Core"));
    return prompt;
}

} // namespace tableside::neutronium
