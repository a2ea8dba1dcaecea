#include "rules/core/spelling.h"
#include "rules/history/phases.h"

namespace tableside::history {
namespace {

// The player that an entry names, or else the one whose turn it is.
Seat subjectOf(const World& world, const Reader& entry)
{
    return !entry["player"] && world.isInTurn() ? world.player : world.players.seatOf(entry["player"]);
}

} // namespace

int regionIn(const World& world, const Value& given)
{
    const QList<Region>& regions = world.box.regions;
    const QString key = nameKey(given.json().toString());
    const auto named = std::ranges::find_if(
        regions, [&](const Region& region) { return !key.isEmpty() && nameKey(region.name) == key; });
    if (named != regions.end())
        return int(named - regions.begin());
    if (!key.isEmpty() && !key.front().isDigit())
        given.refuseAsNot(Text::tr("the number or the name of a region"));
    return given.toInt(1, mostRegions) - 1;
}

Land landIn(const World& world, const Reader& entry, Referee& referee)
{
    const Value region = entry["region"];
    if (!region && world.keepsGrid)
        referee.note(Text::tr("With no region, the grid’s armies stay as they are."));
    return {region ? regionIn(world, region) : -1, entry["town"].toEnum(townIds, Town::None),
            entry["monument"].toBool(false)};
}

void checkHolds(const World& world, Seat seat, int region, Referee& referee)
{
    if (world.keepsGrid && region >= 0 && world.realms[seat].armies[region] == 0)
        referee.breach(Text::tr("%1 has no army in %2.").with(world.name(seat), world.box.regionName(region)));
}

void checkSupply(const World& world, Seat seat, int more, Referee& referee)
{
    if (world.keepsGrid && more > 0 && world.realms[seat].armyCount + more > armiesAPlayer)
        referee.breach(Text::tr("A player has only %1 armies.").with(armiesAPlayer));
}

void addArmies(World& world, Seat seat, int region, int count, const Text& reason, Referee& referee)
{
    if (region < 0 || !world.keepsGrid)
        return;
    world.box.reach(region);
    Realm& realm = world.realms[seat];
    const int change = std::max(count, -realm.armies[region]);
    realm.armies[region] += change;
    referee.add(seat, "armies", realm.armyCount, change, Text::tr("%1: %2").with(world.box.regionName(region), reason));
}

void addStructures(World& world, Seat seat, const Land& land, int sign, const Text& reason, Referee& referee)
{
    const std::array isThere{land.town == Town::Capital, land.town == Town::City, land.hasMonument};
    for (size_t kind = 0; kind < isThere.size(); ++kind) {
        int& count = world.realms[seat].structures[kind];
        if (isThere[kind])
            referee.set(seat, structureIds[kind], count, std::max(0, count + sign), reason);
    }
}

bool isPlainLand(const World& world, int region)
{
    if (std::ranges::count(world.vacant, region, &Land::region) > 0)
        return false;
    return world.phase != Phase::Found || (world.force.card.town && world.realms[world.player].armies[region] == 0);
}

void applyCount(World& world, const Reader& entry, Referee& referee)
{
    const Seat seat = subjectOf(world, entry);
    const int value = entry["value"].toInt(0, 99);
    const Text reason = Text::tr("Counted");
    Text subject;
    if (const Value structure = entry["structure"]) {
        const int kind = structure.toIndex(structureIds);
        referee.set(seat, structureIds[kind], world.realms[seat].structures[kind], value, reason);
        subject = nameOf(Structure(kind));
    } else if (world.keepsGrid) {
        const int region = regionIn(world, entry["region"]);
        const int more = value - world.realms[seat].armies[region];
        checkSupply(world, seat, more, referee);
        addArmies(world, seat, region, more, reason, referee);
        subject = world.box.regionName(region);
    } else {
        throw Refusal(Text::tr("This play keeps no grid of armies. Give a standing instead."));
    }
    referee.say(Text::tr("%1, %2: %3").with(world.name(seat), subject, value));
}

void applyStanding(World& world, const Reader& entry, Referee& referee)
{
    const Seat seat = subjectOf(world, entry);
    const int region = regionIn(world, entry["region"]);
    if (world.keepsGrid)
        throw Refusal(Text::tr("This play keeps the grid, and standings follow from it."));
    world.box.reach(region);
    world.realms[seat].standing[region] = entry["level"].toEnum<Level>(levelIds);
    referee.say(Text::tr("%1, %2: %3")
                    .with(world.name(seat), world.box.regionName(region), nameOf(world.realms[seat].standing[region])));
}

Field regionField(const World& world)
{
    QList<Option> options;
    for (int region = 0; region < world.box.regions.size(); ++region)
        options << Option{region + 1, world.box.regionName(region)};
    if (options.size() < mostRegions)
        options << Option{int(options.size()) + 1, Text::tr("Another region")};
    return Field::choice("region", Text::tr("Region"), options);
}

Field levelField(const QString& key, const Text& label, Level level)
{
    return Field::keyword(
        key, label, levelIds,
        {nameOf(Level::None), nameOf(Level::Presence), nameOf(Level::Dominance), nameOf(Level::Supremacy)}, int(level));
}

QList<Field> regionFields(const World& world)
{
    return world.keepsGrid ? QList{regionField(world).orNone(Text::tr("Not known"))} : QList<Field>();
}

QList<Field> landFields(const World& world)
{
    return regionFields(world) << townField("town", Text::tr("The land has"))
                               << Field::flag("monument", Text::tr("Monument"));
}

} // namespace tableside::history
