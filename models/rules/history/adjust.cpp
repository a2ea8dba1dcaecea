#include "rules/history/adjust.h"

#include "rules/history/epoch.h"
#include "rules/history/score.h"

namespace tableside::history {
namespace {

// Returns the new value in words.
Text adjustWorld(World& world, const AdjustWorld& entry)
{
    switch (entry.what) {
    case AdjustWorld::What::Epoch:
        world.epoch = entry.epoch;
        beginEpoch(world);
        return entry.epoch;
    case AdjustWorld::What::Phase:
        if (entry.phase <= Phase::Call && std::ranges::all_of(world.realms, &Realm::hasPlayed))
            beginEpoch(world);
        world.invasion.reset();
        return nameOf(world.phase = entry.phase);
    case AdjustWorld::What::Armies:
        return world.force.armiesLeft.emplace(entry.armies);
    case AdjustWorld::What::SiegeTokens:
        return world.force.siegeTokens = entry.siegeTokens;
    case AdjustWorld::What::Grid:
    case AdjustWorld::What::ScoreOnly:
        break;
    }
    // A table that gives up the grid starts from what it last showed.
    for (const Seat seat : world.players.seats()) {
        for (int region = 0; region < mostRegions; ++region)
            world.realms[seat].standing[region] = levelOf(world, seat, region);
    }
    // The two ways exclude each other, but switching one off says nothing of the other.
    if (entry.what == AdjustWorld::What::Grid) {
        world.keepsGrid = entry.keepsGrid;
        world.isScoreOnly = world.isScoreOnly && !entry.keepsGrid;
        return valueText(entry.keepsGrid);
    }
    world.isScoreOnly = entry.isScoreOnly;
    world.keepsGrid = world.keepsGrid && !entry.isScoreOnly;
    return valueText(entry.isScoreOnly);
}

} // namespace

OneOf AdjustRealm::parts()
{
    return {QList<Option>{{"score", Text::tr("Score")}} + oneOf<Structure>(structureIds).options};
}

OneOf AdjustWorld::parts()
{
    return {{{"round", Text::tr("Epoch")},
             {"phase", Text::tr("Phase")},
             {"armies", Text::tr("Armies on the card")},
             {"siegeTokens", Text::tr("Siege tokens")},
             {"grid", Text::tr("Keep the grid")},
             {"scoreOnly", Text::tr("Only the draft, the call and the score")}}};
}

void AdjustRealm::apply(World& world, Referee& referee) const
{
    Realm& realm = world.realms[player];
    const Text cause = adjustmentReason(reason);
    if (what == What::Score) {
        if (isScoreTaken(world, player, value))
            referee.note(Text::tr("Another player has that score too."));
        addPoints(world, player, Source::Other, value - realm.score, cause, referee);
    } else {
        const size_t kind = size_t(what) - 1;
        referee.set(player, structureIds[kind], realm.structures[kind], value, cause);
    }
    referee.sayAdjusted(Text::tr("%1: %2").with(world.name(player), title()), value, reason);
}

void AdjustWorld::apply(World& world, Referee& referee) const
{
    referee.sayAdjusted(title(), adjustWorld(world, *this), reason);
}

} // namespace tableside::history
