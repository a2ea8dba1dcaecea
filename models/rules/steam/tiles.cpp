#include "rules/steam/tiles.h"

namespace tableside::steam {
namespace {

Option tileOption(const Map& map, const Tile& tile, const Text& label, const QString& picture)
{
    QJsonObject value{{"work", workIds[size_t(tile.work)]}};
    if (tile.work <= Tile::Work::Replace)
        value["tile"] = tileIds[size_t(tile.kind)];
    if (tile.printedCost)
        value["printedCost"] = *tile.printedCost;
    else if (tile.exits > 0)
        value["exits"] = tile.exits;
    else if (tile.work == Tile::Work::Place)
        value["terrain"] = map.terrains[tile.terrain].id;
    return {.value = value,
            .label = label,
            .detail = dollars(costOf(tile, map)),
            .picture = QString("steam/%1/%2").arg(tileIds[size_t(tile.kind)], picture)};
}

// The commonest first, since only the first nine have a digit.
QList<Option> usualOptions(const Map& map)
{
    using Kind = Tile::Kind;
    using Work = Tile::Work;
    QList<Option> options;
    for (int terrain = 0; terrain < map.terrains.size(); ++terrain)
        options << tileOption(map, {.terrain = terrain}, terrainName(map.terrains[terrain].id),
                              map.terrains[terrain].id);
    for (int exits = 1; exits <= mostExits; ++exits)
        options << tileOption(map, {.kind = Kind::Town, .exits = exits}, Text::tr("Town, %n exit(s)", "", exits),
                              QString::number(exits));
    options << tileOption(map, {Work::Replace, Kind::Crossing}, Text::tr("Simple to crossing"), "replace")
            << tileOption(map, {Work::Replace, Kind::Town}, Text::tr("Replace in town"), "replace")
            << tileOption(map, {Work::Replace, Kind::Coexist}, Text::tr("Replace other"), "replace");
    if (map.has(Rule::DirectLink))
        options << tileOption(map, {Work::Link}, Text::tr("Direct link"), "link");
    for (int price = 6; price <= 12 && map.has(Rule::PrintedCosts); ++price)
        options << tileOption(map, {.printedCost = price}, Text::tr("Printed"), "printed");
    return options << tileOption(map, {Work::Redirect}, Text::tr("Redirect"), "redirect");
}

// Two tracks at once on an empty hex.
QList<Option> doubleTrackOptions(const Map& map)
{
    QList<Option> options;
    for (const Tile::Kind kind : {Tile::Kind::Coexist, Tile::Kind::Crossing}) {
        for (int terrain = 0; terrain < map.terrains.size(); ++terrain) {
            const QString& id = map.terrains[terrain].id;
            const Text label = (kind == Tile::Kind::Coexist ? Text::tr("%1, coexisting") : Text::tr("%1, crossing"))
                                   .with(terrainName(id));
            options << tileOption(map, {.kind = kind, .terrain = terrain}, label, id);
        }
    }
    return options;
}

Field asTileField(const Map& map, QList<Option> options)
{
    for (int index = 0; index < options.size() && index < 9; ++index)
        options[index].key = index + 1;
    Field field = Field::choice({}, {}, options);
    field.impliedKeys = {{"work", "place"}, {"tile", "simple"}, {"terrain", map.terrains.front().id}};
    return field;
}

} // namespace

int costOf(const Tile& tile, const Map& map)
{
    if (tile.work == Tile::Work::Redirect || tile.work == Tile::Work::Link)
        return 2;
    if (tile.work == Tile::Work::Replace)
        return tile.kind == Tile::Kind::Crossing || tile.kind == Tile::Kind::Town ? 3 : 2;
    if (tile.kind == Tile::Kind::Town)
        return 1 + tile.exits;
    const int extra = tile.kind == Tile::Kind::Crossing ? 2 : tile.kind == Tile::Kind::Coexist ? 1 : 0;
    return tile.printedCost.value_or(map.terrains[tile.terrain].cost) + extra;
}

int sectionsIn(const Tile& tile)
{
    if (tile.work == Tile::Work::Redirect)
        return 0;
    if (tile.work == Tile::Work::Replace)
        return tile.kind == Tile::Kind::Simple ? 0 : 1;
    if (tile.kind == Tile::Kind::Town)
        return tile.exits;
    return tile.kind == Tile::Kind::Simple ? 1 : 2;
}

// Two sections for every $5, to the nearest.
int sectionsFor(int cost)
{
    return (2 * cost + 2) / 5;
}

Field tileField(const Map& map)
{
    return asTileField(map, usualOptions(map) + doubleTrackOptions(map));
}

Field usualTileField(const Map& map)
{
    constexpr int mostOnScreen = 18;
    const Field all = tileField(map);
    return all.options.size() <= mostOnScreen ? all : asTileField(map, usualOptions(map).mid(0, mostOnScreen));
}

} // namespace tableside::steam
