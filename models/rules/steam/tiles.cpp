#include "rules/steam/tiles.h"

#include "rules/steam/transcontinental.h"

namespace tableside::steam {
namespace {

using Kind = Tile::Kind;
using Work = Tile::Work;

Option tileOption(const Tile& tile, const Text& label, const QString& picture)
{
    const QString kind = std::array{"simple", "coexist", "crossing", "town"}[size_t(tile.kind)];
    return {.value = write(tile, tile.table()),
            .label = label,
            .detail = dollars(costOf(tile, tile.table())),
            .picture = "steam/" + kind + u'/' + picture};
}

// The commonest first, since only the first nine have a digit.
QList<Option> usualOptions(const Map& map)
{
    QList<Option> options;
    for (int terrain = 0; terrain < map.terrains.size(); ++terrain)
        options << tileOption({map, Work::Place, Kind::Simple, 0, {}, terrain}, terrainName(map.terrains[terrain].id),
                              map.terrains[terrain].id);
    for (int exits = 1; exits <= Tile::mostExits; ++exits)
        options << tileOption({map, Work::Place, Kind::Town, exits}, Text::tr("Town, %n exit(s)", "", exits),
                              QString::number(exits));
    options << tileOption({map, Work::Replace, Kind::Crossing}, Text::tr("Simple to crossing"), "replace")
            << tileOption({map, Work::Replace, Kind::Town}, Text::tr("Replace in town"), "replace")
            << tileOption({map, Work::Replace, Kind::Coexist}, Text::tr("Replace other"), "replace");
    if (map.has(Rule::DirectLink))
        options << tileOption({map, Work::Link}, Text::tr("Direct link"), "link");
    for (int price = 6; price <= 12 && map.has(Rule::PrintedCosts); ++price)
        options << tileOption({map, Work::Place, Kind::Simple, 0, price}, Text::tr("Printed"), "printed");
    return options << tileOption({map, Work::Redirect}, Text::tr("Redirect"), "redirect");
}

// Two tracks at once on an empty hex.
QList<Option> doubleTrackOptions(const Map& map)
{
    QList<Option> options;
    for (const Tile::Kind kind : {Kind::Coexist, Kind::Crossing}) {
        for (int terrain = 0; terrain < map.terrains.size(); ++terrain) {
            const QString& id = map.terrains[terrain].id;
            const Text label =
                (kind == Kind::Coexist ? Text::tr("%1, coexisting") : Text::tr("%1, crossing")).with(terrainName(id));
            options << tileOption({map, Work::Place, kind, 0, {}, terrain}, label, id);
        }
    }
    return options;
}

Field asTileField(const Map& map, QList<Option> options)
{
    for (int index = 0; index < options.size() && index < 9; ++index)
        options[index].key = index + 1;
    Field field = Field::choice({}, {}, options);
    field.impliedKeys = write(Tile{map}, map);
    return field;
}

} // namespace

int costOf(const Tile& tile, const Map& map)
{
    if (tile.work == Work::Redirect || tile.work == Work::Link)
        return 2;
    if (tile.work == Work::Replace)
        return tile.kind == Kind::Crossing || tile.kind == Kind::Town ? 3 : 2;
    if (tile.kind == Kind::Town)
        return 1 + tile.exits;
    const int extra = tile.kind == Kind::Crossing ? 2 : tile.kind == Kind::Coexist ? 1 : 0;
    return tile.printedCost.value_or(map.terrains[tile.terrain].cost) + extra;
}

int sectionsIn(const Tile& tile)
{
    if (tile.work == Work::Redirect)
        return 0;
    if (tile.work == Work::Replace)
        return tile.kind == Kind::Simple ? 0 : 1;
    if (tile.kind == Kind::Town)
        return tile.exits;
    return tile.kind == Kind::Simple ? 1 : 2;
}

// Two sections for every $5, to the nearest.
int sectionsFor(int cost)
{
    return (2 * cost + 2) / 5;
}

OneOf terrainsOf(const Map& map)
{
    return {mapped(map.terrains, [](const Terrain& terrain) { return Option{terrain.id}; })};
}

Tile TileChoice::read(const Value& value) const
{
    Tile tile = ObjectOf::read(value);
    if (tile.printedCost)
        context.require(Rule::PrintedCosts);
    if (tile.work == Work::Link)
        context.require(Rule::DirectLink);
    if (tile.kind != Kind::Town && tile.exits != 0 && tile.exits != 2)
        value.refuse(Text::tr("Only a town tile has a count of exits."));
    return tile;
}

Field TileChoice::field() const
{
    return asTileField(context, usualOptions(context) + doubleTrackOptions(context));
}

Field TileChoice::usualField() const
{
    constexpr int mostOnScreen = 18;
    const Field all = field();
    return all.options.size() <= mostOnScreen ? all : asTileField(context, usualOptions(context).mid(0, mostOnScreen));
}

} // namespace tableside::steam
