#include "rules/steam/track_prices.h"

namespace tableside::steam {
namespace {

bool paysEngineersFees(const Table& table, Seat player)
{
    return isEngineer(table, player) && !table.map->engineerFees.isEmpty();
}

Text opening(const Table& table, const Terrain& terrain)
{
    const int round = table.map->firstRoundOf(terrain, table.players.count());
    return table.round < round ? Text::tr("%1 takes no track before round %2.").with(terrainName(terrain.id), round)
                               : Text();
}

} // namespace

bool isEngineer(const Table& table, Seat player)
{
    return table[player].action == Action::Engineer;
}

int tilesATurn(const Map& map, bool isEngineer)
{
    return isEngineer && !map.has(Rule::HalfPriceEngineer) ? map.track.engineerTiles : map.track.tiles;
}

int tileLimit(const Table& table, Seat player)
{
    const bool losesOne = table[player].hasPlacedNewCity && table.map->has(Rule::CityTakesTile);
    return tilesATurn(*table.map, isEngineer(table, player)) - (losesOne ? 1 : 0);
}

int priceOf(const Table& table, Seat player, const QList<Tile>& tiles)
{
    const Map& map = *table.map;
    int total = 0;
    int dearest = 0;
    qsizetype laid = 0;
    for (const Tile& tile : tiles) {
        total += costOf(tile, map);
        dearest = std::max(dearest, costOf(tile, map));
        laid += tile.work == Tile::Work::Link ? 0 : 1;
    }
    if (isEngineer(table, player))
        total -= map.has(Rule::DearestFree) ? dearest : map.has(Rule::HalfPriceEngineer) ? dearest / 2 : 0;
    const QList<int>& fees = paysEngineersFees(table, player) ? map.engineerFees : map.buildFees;
    return total + fees.value(std::min(laid, fees.size()) - 1);
}

bool isClosed(const Table& table, const Tile& tile)
{
    // A town's price ignores terrain, so its tile names one only if the entry does.
    const bool namesTerrain = tile.terrain > 0 || (tile.kind != Tile::Kind::Town && !tile.printedCost);
    return tile.work == Tile::Work::Place && namesTerrain &&
           !opening(table, table.map->terrains[tile.terrain]).isEmpty();
}

void checkTiles(const Table& table, Seat player, const QList<Tile>& tiles, Referee& referee)
{
    if (tiles.size() > tileLimit(table, player))
        referee.breach(Text::tr("%1 may build %2 tiles this round, not %3.")
                           .with(table.name(player), tileLimit(table, player), int(tiles.size())));
    if (const Tile* early = firstWhere(tiles, [&](const Tile& tile) { return isClosed(table, tile); }))
        referee.breach(opening(table, table.map->terrains[early->terrain]));
    const QList<PrintedLink>& links = table.map->links;
    for (int kind = 0; kind < links.size(); ++kind) {
        const auto isOfKind = [kind](const Tile& tile) { return tile.work == Tile::Work::Link && tile.link == kind; };
        if (const std::optional<int> most = links[kind].mostATurn;
            most && std::ranges::count_if(tiles, isOfKind) > *most)
            referee.breach(Text::tr("%1: at most %2 in one turn.").with(Text::fromData(links[kind].name), *most));
    }
}

Text feesText(const QList<int>& fees, bool areEngineers)
{
    if (fees.isEmpty())
        return {};
    return (areEngineers ? Text::tr("The Engineer’s fee for one tile, two, and so on: %1.")
                         : Text::tr("The fee for one tile, two, and so on: %1."))
        .with(Text::join(mapped(fees, dollars)));
}

Texts trackNotes(const Table& table, std::optional<Seat> player)
{
    Texts notes = mapped(table.map->terrains, [&](const Terrain& terrain) { return opening(table, terrain); });
    if (!player || !paysEngineersFees(table, *player))
        notes << feesText(table.map->buildFees, false);
    if (!player || paysEngineersFees(table, *player))
        notes << feesText(table.map->engineerFees, true);
    return filtered(notes, std::not_fn(&Text::isEmpty));
}

} // namespace tableside::steam
