#include "rules/history/board.h"

#include "rules/core/spelling.h"

namespace tableside::history {

namespace {

std::array<bool, 3> structuresOn(const Land& land)
{
    return {land.town == Town::Capital, land.town == Town::City, land.hasMonument};
}

} // namespace

int RegionName::read(const Value& value) const
{
    const QList<Region>& regions = world.box.regions;
    const QString key = nameKey(value.json().toString());
    if (const Region* named = key.isEmpty() ? nullptr : firstNamed(regions, value.json().toString()))
        return int(named - regions.data());
    if (!key.isEmpty() && !key.front().isDigit())
        value.refuseAsNot(Text::tr("the number or the name of a region"));
    return value.toInt(1, mostRegions) - 1;
}

Land landOf(const World& world, const LandFields& given, Referee& referee)
{
    if (!given.region && world.keepsGrid)
        referee.note(Text::tr("With no region, the grid’s armies stay as they are."));
    return {given.region.value_or(-1), given.town, given.hasMonument};
}

void checkHolds(const World& world, Seat seat, const Land& land, Referee& referee)
{
    if (!world.keepsGrid)
        return;
    const int region = land.region;
    if (region >= 0 && world.realms[seat].armies[region] == 0)
        referee.breach(Text::tr("%1 has no army in %2.").with(world.name(seat), world.box.regionName(region)));
    const std::array isThere = structuresOn(land);
    for (size_t kind = 0; kind < isThere.size(); ++kind) {
        if (isThere[kind] && world.realms[seat].structures[kind] == 0)
            referee.breach(Text::tr("%1 holds none of these: %2.").with(world.name(seat), nameOf(Structure(kind))));
    }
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
    world.box.ensureRegion(region);
    Realm& realm = world.realms[seat];
    const int change = std::max(count, -realm.armies[region]);
    realm.armies[region] += change;
    referee.add(seat, "armies", realm.armyCount, change, Text::tr("%1: %2").with(world.box.regionName(region), reason));
}

void addStructures(World& world, Seat seat, const Land& land, int sign, const Text& reason, Referee& referee)
{
    const std::array isThere = structuresOn(land);
    for (size_t kind = 0; kind < isThere.size(); ++kind) {
        int& count = world.realms[seat].structures[kind];
        if (isThere[kind])
            referee.set(seat, structureIds[kind], count, std::max(0, count + sign), reason);
    }
}

bool isPlainLand(const World& world, int region)
{
    if (firstWith(world.vacant, region, &Land::region))
        return false;
    return world.phase != Phase::Found || (world.force.card.town && world.ownRealm().armies[region] == 0);
}

void Count::apply(World& world, Referee& referee) const
{
    const Seat seat = player.value_or(world.player);
    const Text reason = Text::tr("Counted");
    Text subject;
    if (structure) {
        const auto kind = size_t(*structure);
        referee.set(seat, structureIds[kind], world.realms[seat].structures[kind], value, reason);
        subject = nameOf(*structure);
    } else if (world.keepsGrid) {
        const int index = *region;
        const int more = value - world.realms[seat].armies[index];
        checkSupply(world, seat, more, referee);
        addArmies(world, seat, index, more, reason, referee);
        // A table that counts its armies on does not enter them one by one.
        if (world.isInTurn() && seat == world.player)
            world.force.lands += std::max(0, more);
        subject = world.box.regionName(index);
    } else {
        throw Refusal(Text::tr("This play keeps no grid of armies. Give a standing instead."));
    }
    referee.say(Text::tr("%1, %2: %3").with(world.name(seat), subject, value));
}

void SetStanding::apply(World& world, Referee& referee) const
{
    const Seat seat = player.value_or(world.player);
    if (world.keepsGrid)
        throw Refusal(Text::tr("This play keeps the grid, and standings follow from it."));
    world.box.ensureRegion(region);
    world.realms[seat].standing[region] = level;
    referee.say(Text::tr("%1, %2: %3").with(world.name(seat), world.box.regionName(region), nameOf(level)));
}

Field RegionName::field() const
{
    QList<Option> options;
    for (int region = 0; region < world.box.regions.size(); ++region)
        options << Option{region + 1, world.box.regionName(region)};
    if (options.size() < mostRegions)
        options << Option{int(options.size()) + 1, Text::tr("Another region")};
    return Field::choice({}, {}, options);
}

} // namespace tableside::history
