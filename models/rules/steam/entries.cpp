#include "rules/steam/entries.h"

#include "rules/steam/display.h"

namespace tableside::steam {
namespace {

// No house rule lays more tiles, crosses more links or rolls more dice than this at once.
constexpr int longestList = 30;

void requireRule(const Map& map, Rule rule, const Value& field)
{
    if (!map.has(rule))
        field.refuse(Text::tr("This map does not have the rule “%1”.").with(nameOf(rule)));
}

Tile readTile(const Reader& fields, const Map& map)
{
    Tile tile;
    tile.work = fields["work"].toEnum(workIds, Tile::Work::Place);
    tile.kind = fields["tile"].toEnum(tileIds, Tile::Kind::Simple);
    if (const Value terrain = fields["terrain"])
        tile.terrain = terrain.toIndex(map.terrainIds());
    if (const Value printed = fields["printedCost"]) {
        requireRule(map, Rule::PrintedCosts, printed);
        tile.printedCost = printed.toInt(1, 99);
    }
    if (tile.work == Tile::Work::Link)
        requireRule(map, Rule::DirectLink, fields["work"]);
    const Value exits = fields["exits"];
    if (exits && tile.kind != Tile::Kind::Town && exits.json() != 2 && exits.json() != 0)
        exits.refuse(Text::tr("Only a town tile has a count of exits."));
    if (tile.kind == Tile::Kind::Town && (exits || tile.work == Tile::Work::Place))
        tile.exits = exits.toInt(1, mostExits);
    fields.refuseMisspeltKeys();
    return tile;
}

std::optional<int> readNewCity(const Reader& fields)
{
    const Value city = fields["newCity"];
    return city ? std::optional(city.toIndex(newCityIds)) : std::nullopt;
}

Seats readCoastOwners(const Value& owners, const Table& table)
{
    requireRule(*table.map, Rule::Transcontinental, owners);
    Seats seats = owners.json().isString() ? Seats{table.players.seatOf(owners)} : table.players.seatsOf(owners);
    if (seats.isEmpty())
        owners.refuse(Text::tr("Name at least one player."));
    return seats;
}

Build readBuild(const Reader& fields, const Table& table, Seat player)
{
    Build build{player};
    build.newCity = readNewCity(fields);
    build.urbanizes = fields["urbanize"].toBool(false) || build.newCity;
    const Value cost = fields["cost"];
    const Value tiles = fields["tiles"];
    if (tiles || !(cost || build.urbanizes)) {
        for (const Value& tile : tiles.toList(longestList))
            build.tiles << readTile(tile.toObject(), *table.map);
    }
    if (cost && !build.tiles.isEmpty())
        cost.refuse(Text::tr("Give the tiles or their total cost, not both."));
    if (cost)
        build.typedCost = cost.toInt(0, largestAmount);
    build.typedTowns = cost ? fields["towns"].toInt(0, 4, 0) : 0;
    if (const Value owners = fields["transcontinental"]; owners && owners.json() != QJsonArray())
        build.transcontinental = readCoastOwners(owners, table);
    return build;
}

Deliver readDelivery(const Reader& fields, const Table& table, Seat player)
{
    Deliver delivery{player};
    const Value links = fields["links"];
    for (const Value& owner : links.toList(longestList))
        delivery.links << (owner ? std::optional(table.players.seatOf(owner)) : std::nullopt);
    if (delivery.links.isEmpty())
        links.refuse(Text::tr("A delivery uses at least one link."));
    for (int index = 0; index < table.map->bonuses.size(); ++index) {
        const DeliveryBonus& bonus = table.map->bonuses[index];
        if (const Value given = fields[bonus.key.constData()]; given && (bonus.goesToLinkOwner || given.toBool()))
            delivery.bonuses[index] = bonus.goesToLinkOwner ? table.players.seatOf(given) : player;
    }
    return delivery;
}

AuctionResult readAuction(const Reader& fields, const Table& table)
{
    AuctionResult result{table.players.seatsOf(fields["order"])};
    for (const auto& [name, bid] : fields["bids"].toOptionalObject().members())
        result.bids[table.players.seatOf(name, bid)] = bid.toInt(0, largestAmount, 0);
    return result;
}

PlaceCube readCube(const Reader& fields)
{
    PlaceCube cube;
    if (const Value column = fields["column"])
        cube.column = column.toIndex(columnIds());
    if (const Value place = fields["place"])
        cube.place = place.toInt(1, 3) - 1;
    if (const Value colour = fields["colour"])
        cube.colour = colour.toIndex(cubeIds);
    return cube;
}

Grow readGrowth(const Reader& fields)
{
    Grow growth;
    for (size_t side = 0; side < sideIds.size(); ++side) {
        for (const Value& die : fields[sideIds[side]].toOptionalList(longestList))
            growth.dice[side] << die.toInt(1, 6);
    }
    return growth;
}

decltype(Adjust::change) readPlayerAdjustment(const Reader& fields, Seat player)
{
    static constexpr std::array ids{"cash", "shares", "income", "engine", "sections", "score", "action", "out"};
    const int field = fields["field"].toIndex(ids);
    const Value value = fields["value"];
    if (field <= int(Number::Score))
        return AdjustNumber{player, Number(field),
                            value.toInt(Number(field) == Number::Score ? -largestAmount : 0, largestAmount)};
    if (QLatin1String(ids[field]) == u"action")
        return AdjustAction{player, value.toEnum(actionIds, Action::None)};
    return AdjustOut{player, value.toBool()};
}

decltype(Adjust::change) readGameAdjustment(const Reader& fields, const Table& table)
{
    enum class Part { Round, Phase, Order, Turn, NewCities };
    static constexpr std::array ids{"round", "phase", "order", "turn", "newCities"};
    const Value field = fields["field"];
    const Value value = fields["value"];
    switch ((field ? field : fields["target"]).toEnum<Part>(ids)) {
    case Part::Round:
        return AdjustRound{value.toInt(1, table.lastRound)};
    case Part::Phase:
        return AdjustPhase{value.toEnum<Phase>(phaseIds)};
    case Part::Order:
        return AdjustOrder{table.players.seatsOf(value)};
    case Part::Turn:
        return AdjustTurn{table.players.seatOf(value)};
    case Part::NewCities:
        break;
    }
    AdjustNewCities cities;
    for (const Value& city : value.toList(newCityIds.size()))
        cities.onMap.set(city.toIndex(newCityIds));
    return cities;
}

Adjust readAdjustment(const Reader& fields, const Table& table)
{
    const bool isOfGame = !fields["player"] && fields["target"];
    return {isOfGame ? readGameAdjustment(fields, table)
                     : readPlayerAdjustment(fields, table.players.seatOf(fields["player"])),
            fields["reason"].toString(QString())};
}

} // namespace

Entry readEntry(const Reader& fields, const Table& table)
{
    enum class Type {
        Shares,
        Bid,
        Drop,
        Pass,
        Auction,
        Action,
        Build,
        Deliver,
        Engine,
        Skip,
        Settle,
        Growth,
        Track,
        First,
        Cube,
        Urbanize,
        Transcontinental,
        RollOff,
        Adjust
    };
    static constexpr std::array ids{"shares", "bid",     "drop",   "pass",     "auction",          "action",
                                    "build",  "deliver", "engine", "skip",     "settle",           "growth",
                                    "track",  "first",   "cube",   "urbanize", "transcontinental", "roll-off",
                                    "adjust"};
    const auto player = [&] { return table.players.seatOf(fields["player"]); };

    switch (fields["type"].toEnum<Type>(ids)) {
    case Type::Shares:
        return IssueShares{player(), fields["count"].toInt(0, largestAmount)};
    case Type::Bid:
        return Bid{player(), fields["amount"].toInt(0, largestAmount)};
    case Type::Drop:
        return Drop{player()};
    case Type::Pass:
        return Pass{player()};
    case Type::Auction:
        return readAuction(fields, table);
    case Type::Action:
        return TakeAction{player(), fields["action"].toEnum<Action>(std::span(actionIds).first(size_t(Action::None)))};
    case Type::Build:
        return readBuild(fields, table, player());
    case Type::Deliver:
        return readDelivery(fields, table, player());
    case Type::Engine:
        return RaiseEngine{player()};
    case Type::Skip:
        return SkipMove{player()};
    case Type::Settle:
        return Settle{};
    case Type::Growth:
        return readGrowth(fields);
    case Type::Track:
        return CountTrack{player(), fields["sections"].toInt(0, largestAmount)};
    case Type::First:
        return GoFirst{player(), fields["pay"].toBool()};
    case Type::Cube:
        return readCube(fields);
    case Type::Urbanize:
        return Urbanize{player(), readNewCity(fields)};
    case Type::Transcontinental:
        return JoinCoasts{readCoastOwners(fields["owners"], table)};
    case Type::RollOff:
        requireRule(*table.map, Rule::CashBreaksTies, fields["type"]);
        return RollOff{player()};
    case Type::Adjust:
        break;
    }
    return readAdjustment(fields, table);
}

QJsonObject entryBy(const Table& table, Seat player, const char* type, QJsonObject fields)
{
    fields["type"] = type;
    fields["player"] = table.name(player);
    return fields;
}

} // namespace tableside::steam
