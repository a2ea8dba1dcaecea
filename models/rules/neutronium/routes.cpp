#include "rules/neutronium/phases.h"

namespace tableside::neutronium {
namespace {

bool isRivals(const Segment& segment, Seat seat)
{
    return segment.holder && segment.holder != seat;
}

bool joinsByWormhole(const Universe& universe, int from, int to)
{
    const Board& board = universe.board;
    if (universe.settings.is(Reading::WormholeLimits, "none"))
        return from == board.core || to == board.core;
    return board.wormholeEnds.contains(from) && board.wormholeEnds.contains(to);
}

Text whyNotUseWormhole(const Universe& universe, Seat seat, Place to)
{
    const Settings& settings = universe.settings;
    if (universe.number < settings.wormholeFrom)
        return Text::tr("The wormhole is locked until Universe %1.").with(settings.wormholeFrom);
    if (settings.is(Reading::WormholeLimits, "none"))
        return {};
    if (universe.board.core < 0 ||
        universe.board.ownerOf(universe.board.core, settings.is(Reading::Control, "all")) != seat)
        return Text::tr("Only whoever holds the Alpha Core may use the wormhole.");
    return isRivals(universe.board.segments[to], seat) ? Text::tr("No attack is made through the wormhole.") : Text();
}

bool canStep(const Universe& universe, Seat seat, Place from, Place to)
{
    return Board::areAdjacent(from, to) ||
           (hexOf(from) != hexOf(to) && joinsByWormhole(universe, hexOf(from), hexOf(to)) &&
            whyNotUseWormhole(universe, seat, to).isEmpty());
}

} // namespace

Text whyNotStep(const Universe& universe, Seat seat, Place from, Place to)
{
    if (Board::areAdjacent(from, to))
        return {};
    return joinsByWormhole(universe, hexOf(from), hexOf(to))
               ? whyNotUseWormhole(universe, seat, to)
               : Text::tr("An action moves a token one hex, and %1 is not adjacent to %2.")
                     .with(placeName(to), placeName(from));
}

int costOfStep(const Universe& universe, Place from, Place to)
{
    const std::optional<Seat> holder = universe.board.segments[to].holder;
    const bool isPeaceful = !holder || holder == universe.board.segments[from].holder;
    return hexOf(from) == hexOf(to) && isPeaceful && universe.settings.is(Reading::Adjacency, "free") ? 0 : 1;
}

bool drawsCard(const Universe& universe, Place place)
{
    const bool isArtifact = universe.board.segments[place].ground == Segment::Ground::Artifact;
    return (isArtifact && !universe.settings.is(Reading::ArtifactDraw, "core")) ||
           (hexOf(place) == universe.board.core && !universe.settings.is(Reading::ArtifactDraw, "segment"));
}

QMap<Place, Route> routesFrom(const Universe& universe, Seat seat, const QList<Place>& starts, int tokens, bool pauses)
{
    const Board& board = universe.board;
    QMap<Place, Route> routes;
    for (const Place start : starts)
        routes[start] = {};
    for (QList<Place> open = starts; !open.isEmpty();) {
        const Place from = open.takeFirst();
        for (Place to = 0; to < board.segments.size(); ++to) {
            const int actions = routes[from].actions + tokens * costOfStep(universe, from, to);
            if ((routes.contains(to) && routes[to].actions <= actions) || !canStep(universe, seat, from, to))
                continue;
            const bool isHome = std::ranges::count(starts, hexOf(to), hexOf) > 0;
            if (!isHome && board.tokensIn(hexOf(to), seat) + tokens > universe.settings.stackLimit)
                continue;
            routes[to] = {routes[from].steps + QList{to}, actions};
            if (!isRivals(board.segments[to], seat) &&
                (!pauses || (board.isRevealed[hexOf(to)] && !drawsCard(universe, to))))
                open << to;
        }
    }
    for (const Place start : starts)
        routes.remove(start);
    return routes;
}

QList<Place> exposedSegments(const Universe& universe, Seat seat)
{
    const QList<Segment>& segments = universe.board.segments;
    const auto isBare = [&](const Segment& segment) { return segment.holder == seat && segment.tokens == 0; };
    QList<Place> exposed;
    if (std::ranges::none_of(segments, isBare))
        return exposed;
    for (const Seat rival : universe.players.seats()) {
        QList<Place> starts;
        for (Place place = 0; place < segments.size() && rival != seat; ++place) {
            if (segments[place].holder == rival && segments[place].tokens > 0)
                starts << place;
        }
        const QMap<Place, Route> routes = routesFrom(universe, rival, starts, 1, false);
        for (const auto [place, route] : routes.asKeyValueRange()) {
            if (isBare(segments[place]) && route.actions <= universe.settings.actions && !exposed.contains(place))
                exposed << place;
        }
    }
    std::ranges::sort(exposed);
    return exposed;
}

} // namespace tableside::neutronium
