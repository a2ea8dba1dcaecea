#include "rules/history/phases.h"

namespace tableside::history {
namespace {

Text adjustRealm(World& world, const Reader& entry, const Text& reason, Referee& referee)
{
    static constexpr std::array ids{"capitals", "cities", "monuments", "score"};
    const Seat seat = world.players.seatOf(entry["player"]);
    const int field = entry["field"].toIndex(ids);
    const bool isScore = field == 3;
    const int value = entry["value"].toInt(isScore ? -999 : 0, 999);
    if (isScore && isScoreTaken(world, seat, value))
        referee.note(Text::tr("Another player has that score too."));
    if (isScore)
        addPoints(world, seat, Source::Other, value - world.realms[seat].score, reason, referee);
    else
        referee.set(seat, ids[field], world.realms[seat].structures[field], value, reason);
    return Text::tr("%1: %2").with(world.name(seat), isScore ? Text::tr("Score") : nameOf(Structure(field)));
}

Text adjustWorld(World& world, const Reader& entry)
{
    static constexpr std::array ids{"round", "phase", "armies", "siegeTokens", "grid"};
    const int field = entry["field"].toIndex(ids);
    const Value value = entry["value"];
    if (field == 0) {
        world.epoch = value.toInt(1, lastEpoch);
        beginEpoch(world);
    } else if (field == 1) {
        const auto phase = value.toEnum<Phase>(phaseIds);
        if (phase <= Phase::Call && std::ranges::all_of(world.realms, &Realm::hasPlayed))
            beginEpoch(world);
        world.phase = phase;
        world.invasion.reset();
    } else if (field == 2) {
        world.force.armiesLeft = value.toInt(0, 99);
    } else if (field == 3) {
        world.force.siegeTokens = value.toInt(0, 99);
    } else {
        // A table that gives up the grid starts from what it last showed.
        for (const Seat seat : world.players.seats()) {
            for (int region = 0; region < mostRegions; ++region)
                world.realms[seat].standing[region] = levelOf(world, seat, region);
        }
        world.keepsGrid = value.toBool();
    }
    return std::array{Text::tr("Epoch"), Text::tr("Phase"), Text::tr("Armies on the card"), Text::tr("Siege tokens"),
                      Text::tr("Keep the grid")}[field];
}

} // namespace

void applyAdjust(World& world, const Reader& entry, Referee& referee)
{
    const QString reason = entry["reason"].toString(QString());
    const Text subject = entry["player"] || !entry["target"]
                             ? adjustRealm(world, entry, adjustmentReason(reason), referee)
                             : adjustWorld(world, entry);
    referee.markAsAdjustment();
    referee.say(adjustmentSummary(subject, valueText(entry["value"].json()), reason));
}

} // namespace tableside::history
