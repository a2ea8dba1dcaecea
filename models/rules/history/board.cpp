#include "rules/core/spelling.h"
#include "rules/history/phases.h"

namespace tableside::history {

int regionIn(const World& world, const Value& given)
{
    const QList<Region>& regions = world.box.regions;
    const QString key = nameKey(given.json().toString());
    const auto named = std::ranges::find_if(
        regions, [&](const Region& region) { return !key.isEmpty() && nameKey(region.name) == key; });
    return named != regions.end() ? int(named - regions.begin()) : given.toInt(1, mostRegions) - 1;
}

Land landIn(const World& world, const Reader& entry)
{
    const Value region = entry["region"];
    return {region ? regionIn(world, region) : -1, entry["town"].toEnum(townIds, Town::None),
            entry["monument"].toBool(false)};
}

void addArmies(World& world, Seat seat, int region, int count, const Text& reason, Referee& referee)
{
    if (region < 0 || !world.keepsGrid)
        return;
    world.box.regions.resize(std::max(world.box.regions.size(), qsizetype(region) + 1));
    Realm& realm = world.realms[seat];
    if (realm.armies[region] + count < 0)
        return referee.breach(Text::tr("%1 has no army in %2.").with(world.name(seat), world.box.regionName(region)));
    if (count > 0 && realm.armyCount + count > armiesAPlayer)
        referee.breach(Text::tr("A player has only %1 armies.").with(armiesAPlayer));
    realm.armies[region] += count;
    referee.add(seat, "armies", realm.armyCount, count, Text::tr("%1: %2").with(world.box.regionName(region), reason));
}

// A count that is behind the table stops at 0: structures are not always kept up.
void addStructures(World& world, Seat seat, const Land& land, int sign, const Text& reason, Referee& referee)
{
    const std::array isThere{land.town == Town::Capital, land.town == Town::City, land.hasMonument};
    for (size_t kind = 0; kind < isThere.size(); ++kind) {
        int& count = world.realms[seat].structures[kind];
        if (isThere[kind])
            referee.set(seat, structureIds[kind], count, std::max(0, count + sign), reason);
    }
}

void applyCount(World& world, const Reader& entry, Referee& referee)
{
    const Seat seat = world.players.seatOf(entry["player"]);
    const int value = entry["value"].toInt(0, 99);
    const Text reason = Text::tr("Counted");
    Text subject;
    if (const Value structure = entry["structure"]) {
        const int kind = structure.toIndex(structureIds);
        referee.set(seat, structureIds[kind], world.realms[seat].structures[kind], value, reason);
        subject = nameOf(Structure(kind));
    } else if (world.keepsGrid) {
        const int region = regionIn(world, entry["region"]);
        addArmies(world, seat, region, value - world.realms[seat].armies[region], reason, referee);
        subject = world.box.regionName(region);
    } else {
        throw Refusal(Text::tr("This play keeps no grid of armies. Give a standing instead."));
    }
    referee.say(Text::tr("%1, %2: %3").with(world.name(seat), subject, value));
}

void applyStanding(World& world, const Reader& entry, Referee& referee)
{
    const Seat seat = world.players.seatOf(entry["player"]);
    const int region = regionIn(world, entry["region"]);
    if (world.keepsGrid)
        throw Refusal(Text::tr("This play keeps the grid, and standings follow from it."));
    world.box.regions.resize(std::max(world.box.regions.size(), qsizetype(region) + 1));
    world.realms[seat].standing[region] = entry["level"].toEnum<Level>(levelIds);
    referee.say(Text::tr("%1, %2: %3")
                    .with(world.name(seat), world.box.regionName(region), nameOf(world.realms[seat].standing[region])));
}

Field regionField(const World& world)
{
    QList<Option> options;
    for (int region = 0; region < std::max(1, int(world.box.regions.size())); ++region)
        options << Option{region + 1, world.box.regionName(region)};
    return Field::choice("region", Text::tr("Region"), options);
}

QList<Field> regionFields(const World& world)
{
    return world.keepsGrid ? QList{regionField(world).orNone(Text::tr("Elsewhere"))} : QList<Field>();
}

QList<Field> landFields(const World& world)
{
    return regionFields(world) << townField(Text::tr("The land has")) << Field::flag("monument", Text::tr("Monument"));
}

} // namespace tableside::history
