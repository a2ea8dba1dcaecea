#include "rules/steam/tiles.h"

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
    for (int kind = 0; const PrintedLink& link : map.links)
        options << tileOption({map, Work::Link, Kind::Simple, 0, {}, 0, kind++}, Text::fromData(link.name), "link");
    for (int price = 6; price <= map.track.dearestPrinted && map.has(Rule::PrintedCosts); ++price)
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
    const TrackNumbers& prices = map.track;
    if (tile.work == Work::Link)
        return map.links.at(tile.link).cost;
    if (tile.work == Work::Redirect)
        return prices.redirectCost;
    if (tile.work == Work::Replace)
        return tile.kind == Kind::Crossing ? prices.toCrossingCost
               : tile.kind == Kind::Town   ? prices.townReplaceCost
                                           : prices.replaceCost;
    if (tile.kind == Kind::Town)
        return prices.townCost + prices.exitCost * tile.exits;
    const int extra = tile.kind == Kind::Crossing  ? prices.crossingExtra
                      : tile.kind == Kind::Coexist ? prices.coexistExtra
                                                   : 0;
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

OneOf linksOf(const Map& map)
{
    return {mapped(map.links, [](const PrintedLink& link) { return Option{link.id}; })};
}

Tile TileChoice::read(const Value& value) const
{
    Tile tile = ObjectOf::read(value);
    if (tile.printedCost)
        context.require(Rule::PrintedCosts);
    if (tile.work == Work::Link && context.links.isEmpty())
        throw Refusal(Text::tr("This map has no printed links."));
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
    // A reminder of more than one line takes the room of a row of tiles.
    constexpr int lettersInALine = 90;
    const auto length = [](const Reminder& each) {
        return each.step == phaseIds[size_t(Phase::Build)] ? int(each.text.size()) : 0;
    };
    const int room = sumOf(context.reminders, length) > lettersInALine ? mostOnScreen - 3 : mostOnScreen;
    const QList<Option> usual = usualOptions(context);
    const QList<Option> all = usual + doubleTrackOptions(context);
    return asTileField(context, all.size() <= room ? all : usual.mid(0, mostOnScreen));
}

} // namespace tableside::steam
