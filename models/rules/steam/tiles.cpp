#include "rules/steam/tiles.h"

namespace tableside::steam {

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
    QList<Option> options;
    const auto offer = [&](const Tile& tile, const QJsonObject& value, const Text& label, const QString& picture) {
        const int key = int(options.size()) + 1;
        options << Option{.value = value,
                          .label = label,
                          .detail = dollars(costOf(tile, map)),
                          .picture = "steam/" + picture,
                          .key = key <= 9 ? key : noKey};
    };

    for (const Tile::Kind kind : {Tile::Kind::Simple, Tile::Kind::Coexist, Tile::Kind::Crossing}) {
        const std::array labels{Text::tr("%1", "a simple tile on a terrain"), Text::tr("%1, coexisting"),
                                Text::tr("%1, crossing")};
        const QString tileId = tileIds[size_t(kind)];
        for (int terrain = 0; terrain < map.terrains.size(); ++terrain) {
            const QString& terrainId = map.terrains[terrain].id;
            offer({.kind = kind, .terrain = terrain}, {{"work", "place"}, {"tile", tileId}, {"terrain", terrainId}},
                  Text(labels[size_t(kind)]).with(terrainName(terrainId)), tileId + u'/' + terrainId);
        }
    }
    for (int exits = 1; exits <= mostExits; ++exits) {
        offer({.kind = Tile::Kind::Town, .exits = exits}, {{"work", "place"}, {"tile", "town"}, {"exits", exits}},
              Text::tr("Town, %n exit(s)", "", exits), "town/" + QString::number(exits));
    }
    offer({Tile::Work::Replace, Tile::Kind::Crossing}, {{"work", "replace"}, {"tile", "crossing"}},
          Text::tr("Simple to crossing"), "crossing/replace");
    offer({Tile::Work::Replace, Tile::Kind::Town}, {{"work", "replace"}, {"tile", "town"}}, Text::tr("Replace in town"),
          "town/replace");
    offer({Tile::Work::Replace, Tile::Kind::Coexist}, {{"work", "replace"}, {"tile", "coexist"}},
          Text::tr("Replace other"), "coexist/replace");
    offer({Tile::Work::Redirect}, {{"work", "redirect"}}, Text::tr("Redirect"), "simple/redirect");

    for (int price = 6; price <= 12 && map.has(Rule::PrintedCosts); ++price)
        offer({.printedCost = price}, {{"work", "place"}, {"tile", "simple"}, {"printedCost", price}},
              Text::tr("Printed"), "simple/printed");
    if (map.has(Rule::DirectLink))
        offer({Tile::Work::Link}, {{"work", "link"}}, Text::tr("Direct link"), "simple/link");

    Field field = Field::choice({}, {}, options);
    field.impliedKeys = {{"work", "place"}, {"tile", "simple"}, {"terrain", map.terrains.front().id}};
    return field;
}

} // namespace tableside::steam
