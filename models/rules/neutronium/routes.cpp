#include "rules/neutronium/routes.h"

#include "rules/neutronium/cards.h"
#include "rules/neutronium/tribute.h"

namespace tableside::neutronium {
namespace {

bool joinsByWormhole(const Universe& universe, int from, int to)
{
    const Board& board = universe.board;
    if (universe.settings.wormholeLimits == u"none")
        return from == board.core || to == board.core;
    return board.wormholeEnds.contains(from) && board.wormholeEnds.contains(to);
}

Text whyNotUseWormhole(const Universe& universe, Seat seat, Place to)
{
    const Settings& settings = universe.settings;
    if (!universe.hasWormhole())
        return Text::tr("The wormhole is locked until Universe %1.").with(settings.wormholeFrom);
    if (settings.wormholeLimits == u"none")
        return {};
    if (universe.board.core < 0 || universe.ownerOf(universe.board.core) != seat)
        return Text::tr("Only whoever holds the Alpha Core may use the wormhole.");
    return universe.board.segments[to].isRivalsOf(seat) ? Text::tr("No attack is made through the wormhole.") : Text();
}

bool canStep(const Universe& universe, Seat seat, Place from, Place to)
{
    return Board::areAdjacent(from, to) ||
           (hexOf(from) != hexOf(to) && joinsByWormhole(universe, hexOf(from), hexOf(to)) &&
            whyNotUseWormhole(universe, seat, to).isEmpty());
}

bool asksSomething(const Universe& universe, Seat seat, Place from, Place to)
{
    return !universe.board.isRevealed[hexOf(to)] || drawsCard(universe, from, to) || tollOf(universe, seat, from, to);
}

// Between two equally short routes, the one that claims less wins, so that the map takes nothing unasked.
bool isBetter(const Route& one, const Route& other)
{
    return std::tuple(one.actions, one.claims, one.steps.size()) <
           std::tuple(other.actions, other.claims, other.steps.size());
}

} // namespace

bool isWormholeEnd(const Universe& universe, int hex)
{
    return universe.hasWormhole() &&
           (universe.settings.wormholeLimits == u"none" ? hex == universe.board.core
                                                        : universe.board.wormholeEnds.contains(hex));
}

Text whyNotStep(const Universe& universe, Seat seat, Place from, Place to)
{
    if (Board::areAdjacent(from, to))
        return {};
    return joinsByWormhole(universe, hexOf(from), hexOf(to))
               ? whyNotUseWormhole(universe, seat, to)
               : Text::tr("An action moves a token one hex, and %1 is not adjacent to %2.")
                     .with(placeName(to), placeName(from));
}

Text whyNotStack(const Universe& universe, Seat seat, int hex, int tokens)
{
    return universe.board.tokensIn(hex, seat) + tokens > universe.settings.stackLimit
               ? Text::tr("A hex takes at most %n token(s) of a player.", "", universe.settings.stackLimit)
               : Text();
}

int costOfStep(const Universe& universe, Seat seat, Place from, Place to)
{
    const bool isFree = hexOf(from) == hexOf(to) && !universe.board.segments[to].isRivalsOf(seat) &&
                        universe.settings.adjacency == u"free";
    return isFree ? 0 : 1;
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
            const bool isHome = std::ranges::count(starts, hexOf(to), hexOf) > 0;
            if (!canStep(universe, seat, from, to) ||
                (!isHome && !whyNotStack(universe, seat, hexOf(to), tokens).isEmpty()))
                continue;
            Route route = routes[from];
            route.steps << to;
            route.actions += tokens * costOfStep(universe, seat, from, to);
            route.claims += board.segments[to].holder ? 0 : 1;
            if (routes.contains(to) && !isBetter(route, routes[to]))
                continue;
            routes[to] = route;
            open.removeAll(to);
            if (!board.segments[to].isRivalsOf(seat) && !(pauses && asksSomething(universe, seat, from, to)))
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
    for (const Seat rival : universe.players.rivalsOf(seat)) {
        const QMap<Place, Route> routes = routesFrom(universe, rival, universe.board.stacksOf(rival), 1, false);
        for (const auto [place, route] : routes.asKeyValueRange()) {
            if (isBare(segments[place]) && route.actions <= universe.settings.actions && !exposed.contains(place))
                exposed << place;
        }
    }
    std::ranges::sort(exposed);
    return exposed;
}

} // namespace tableside::neutronium
