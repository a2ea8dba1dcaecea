#include "tables/history/regions_model.h"

#include "rules/history/phases.h"

namespace tableside::history {
namespace {

Cell regionCell(const World& world, int region)
{
    const std::optional<Token> token = tokenOf(world, region);
    const Token values = token.value_or(Token{});
    return {world.box.regionName(region).toString(),
            token ? Text::join({values[0], values[1], values[2]}, " / ").toString() : RegionsModel::tr("no token"),
            {},
            Emphasis::None,
            false,
            QJsonObject{{"type", "region"},
                        {"region", region + 1},
                        {"name", world.box.regions[region].name},
                        {"presence", values[0]},
                        {"dominance", values[1]},
                        {"supremacy", values[2]}}};
}

QJsonObject countEntry(const World& world, Seat seat, const QJsonObject& what, int value)
{
    return value < 0 ? QJsonObject()
                     : merged(what, {{"type", "count"}, {"player", world.name(seat)}, {"value", value}});
}

QJsonObject armyEntry(const World& world, Seat seat, int region, RegionsModel::Tap tap)
{
    const QJsonObject where{{"region", region + 1}};
    const int armies = world.realms[seat].armies[region];
    if (tap != RegionsModel::Tap::Play || (world.phase != Phase::Found && world.phase != Phase::Expand))
        return countEntry(world, seat, where, armies + (tap == RegionsModel::Tap::Remove ? -1 : 1));
    if (world.phase == Phase::Found)
        return entryOf(world, "found",
                       merged(where, {{"ousts", seat == world.player ? QJsonValue() : world.name(seat)}}));
    return seat == world.player ? entryOf(world, "expand", where)
                                : entryOf(world, "invade", merged(where, {{"defender", world.name(seat)}}));
}

} // namespace

void RegionsModel::showGrid(const World& world, Tap tap)
{
    QStringList headings{tr("Region")};
    for (const Seat seat : world.players.seats())
        headings << world.name(seat);
    headings << tr("One more");
    const auto emphasis = [&](Seat seat) {
        return world.isInTurn() && seat == world.player ? Emphasis::Current : Emphasis::None;
    };
    QList<Cells> rows;
    for (int region = 0; region < world.box.regions.size(); ++region) {
        Cells cells{regionCell(world, region)};
        for (const Seat seat : world.players.seats()) {
            const int armies = world.realms[seat].armies[region];
            const Level level = levelOf(world, seat, region);
            cells << Cell{armies > 0 ? QString::number(armies) : "·",
                          level > Level::Presence ? nameOf(level).toString() : QString(),
                          {},
                          emphasis(seat),
                          true,
                          armyEntry(world, seat, region, tap)};
        }
        const auto [inEmpty, byOusting] = worthOfOneMore(world, world.player, region);
        cells << (world.isInTurn()
                      ? Cell{Text::signedNumber(inEmpty).toString(),
                             byOusting ? tr("ousting %1").arg(Text::signedNumber(*byOusting).toString()) : QString(),
                             {},
                             Emphasis::None,
                             true}
                      : Cell());
        rows << cells;
    }
    for (size_t kind = 0; kind < structureIds.size(); ++kind) {
        Cells cells{{nameOf(Structure(kind)).toString()}};
        for (const Seat seat : world.players.seats()) {
            const int count = world.realms[seat].structures[kind];
            cells << Cell{
                QString::number(count),
                {},
                {},
                emphasis(seat),
                true,
                countEntry(world, seat, {{"structure", structureIds[kind]}}, count + (tap == Tap::Remove ? -1 : 1))};
        }
        rows << (cells << Cell());
    }
    show(headings, rows);
}

void RegionsModel::showStandings(const World& world)
{
    QList<Cells> rows;
    for (size_t kind = 0; kind < structureIds.size(); ++kind) {
        const int count = world.realms[world.player].structures[kind];
        Cells cells{{tr("%1: %2").arg(nameOf(Structure(kind)).toString()).arg(count)}};
        for (const int step : {-2, -1, 1, 2})
            cells << Cell{Text::signedNumber(step).toString(),
                          {},
                          {},
                          Emphasis::None,
                          true,
                          countEntry(world, world.player, {{"structure", structureIds[kind]}}, count + step)};
        rows << cells;
    }
    for (int region = 0; region < world.box.regions.size(); ++region) {
        Cells cells{regionCell(world, region)};
        for (size_t level = 0; level < levelIds.size(); ++level) {
            const bool isHeld = levelOf(world, world.player, region) == Level(level);
            cells << Cell{isHeld ? "●" : "○",
                          {},
                          {},
                          isHeld ? Emphasis::Current : Emphasis::Faded,
                          true,
                          entryOf(world, "standing", {{"region", region + 1}, {"level", levelIds[level]}})};
        }
        rows.insert(region, cells);
    }
    show({world.name(world.player), nameOf(Level::None).toString(), nameOf(Level::Presence).toString(),
          nameOf(Level::Dominance).toString(), nameOf(Level::Supremacy).toString()},
         rows);
}

} // namespace tableside::history
