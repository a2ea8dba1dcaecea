#include "rules/history/turn.h"

#include "rules/core/turn_rules.h"
#include "rules/history/battle.h"
#include "rules/history/board.h"
#include "rules/history/supply.h"

namespace tableside::history {
namespace {

// An army of the force enters a land, and holds what stands there.
void occupy(World& world, const Land& land, const Text& reason, Referee& referee)
{
    checkSupply(world, world.player, land.region < 0 ? 0 : 1, referee);
    addArmies(world, world.player, land.region, 1, reason, referee);
    addStructures(world, world.player, land, 1, reason, referee);
}

void rememberTown(World& world)
{
    const Empire& card = world.force.card;
    if (card.name.isEmpty())
        return;
    if (!world.force.isKingdom) {
        world.box.learnEmpire(card.name, world.epoch, {false, 0, 0, card.town});
    } else if (std::optional<Event> kingdom = world.box.event(card.name)) {
        kingdom->town = card.town;
        world.box.learnEvent(*kingdom);
    }
}

// After a kingdom's armies, the empire has its turn.
void retire(World& world, Referee& referee)
{
    referee.note(Text::tr("Lay the active armies on their sides."));
    world.phase = world.force.isKingdom ? world.waitingPhase : Phase::Score;
    if (world.force.isKingdom) {
        world.force = *std::exchange(world.waitingEmpire, {});
        world.trackSpaces = 0;
        world.emptied.reset();
    }
}

} // namespace

void requireTurn(const World& world, const TurnEntry& entry, Referee& referee)
{
    if (!world.isInTurn())
        throw Refusal(Text::tr("Nobody has claimed a turn."));
    if (entry.player)
        referee.breach(turnObjection(world.players, world.player, *entry.player));
}

void requireExpanding(World& world, const TurnEntry& entry, Referee& referee)
{
    requireTurn(world, entry, referee);
    leaveBattle(world, referee);
    if (world.phase > Phase::Expand)
        referee.breach(Text::tr("The armies have stopped expanding."));
    world.phase = std::max(world.phase, Phase::Expand);
}

void spendArmy(World& world, Referee& referee)
{
    std::optional<int>& left = world.force.armiesLeft;
    if (left == 0)
        referee.breach(
            Text::tr("The card gives %n army(s), and none is left.", "", world.force.card.armies.value_or(0)));
    else if (left)
        --*left;
    world.emptied.reset();
}

Text reduce(Land& land)
{
    if (land.town == Town::None)
        return std::exchange(land.hasMonument, false) ? Text::tr("Remove the monument.") : Text();
    land.town = Town(int(land.town) - 1);
    return land.town == Town::City ? Text::tr("Turn the capital into a city.") : Text::tr("Remove the city.");
}

void Found::apply(World& world, Referee& referee) const
{
    requireTurn(world, *this, referee);
    if (world.phase != Phase::Found)
        throw Refusal(Text::tr("It is founded already."));
    Empire& card = world.force.card;
    const int home = landOf(world, {world, region}, referee).region;
    card.town = town.value_or(card.town.value_or(Town::None));
    if (town)
        rememberTown(world);

    const Text reason = Text::tr("Start land");
    const Land cleared{home, oustedTown, hadMonument};
    if (ousts) {
        const Seat holder = *ousts;
        checkHolds(world, holder, cleared, referee);
        addArmies(world, holder, home, -1, reason, referee);
        addStructures(world, holder, cleared, -1, reason, referee);
    } else {
        world.vacant.removeOne(cleared);
    }
    // An empire is founded even when the supply gave its card no army.
    if (world.force.armiesLeft != 0)
        spendArmy(world, referee);
    occupy(world, {home, *card.town}, reason, referee);
    ++world.force.lands;
    world.phase = Phase::Expand;
    referee.say((home < 0 ? Text::tr("%1 settles the start land") : Text::tr("%1 settles the start land in %2"))
                    .with(world.playerName(), world.box.regionName(home)));
    if (ousts)
        referee.note(Text::tr("Remove %1’s army.").with(world.name(*ousts)));
    if (card.town != Town::None)
        referee.note(card.town == Town::Capital ? Text::tr("Add a capital.") : Text::tr("Add a city."));
    referee.note(card.fleet.isEmpty() ? Text::tr("Place any fleets and caravans.")
                                      : Text::tr("Place a fleet or caravan in: %1.").with(Text::fromData(card.fleet)));
}

void Expand::apply(World& world, Referee& referee) const
{
    requireExpanding(world, *this, referee);
    const std::optional<Land> justReduced = world.emptied;
    spendArmy(world, referee);
    ++world.force.lands;
    // The retired army goes home, so no count changes.
    if (replaces)
        return referee.say(Text::tr("%1 replaces a retired army").with(world.playerName()));
    Land entered = landOf(world, land, referee);
    world.vacant.removeOne(entered);
    if (world.settings.emptyLandReduces && entered.hasStructure() && entered != justReduced)
        referee.note(reduce(entered));
    occupy(world, entered, Text::tr("Expanded"), referee);
    referee.say((entered.region < 0 ? Text::tr("%1 places an army") : Text::tr("%1 places an army in %2"))
                    .with(world.playerName(), world.box.regionName(entered.region)));
}

void Fortify::apply(World& world, Referee& referee) const
{
    requireExpanding(world, *this, referee);
    spendArmy(world, referee);
    ++world.forts;
    referee.say(Text::tr("%1 builds a fort").with(world.playerName()));
}

void stopExpanding(World& world, Referee& referee)
{
    leaveBattle(world, referee);
    referee.say(Text::tr("%1 stops expanding").with(world.playerName()));
    world.phase = Phase::Build;
    if (world.force.isKingdom && !world.settings.kingdomsBuild)
        retire(world, referee);
}

int monumentsDue(const World& world, int resources)
{
    return std::min(resources / world.force.card.resourcesAMonument, freeMonuments(world));
}

std::optional<int> mostResources(const World& world)
{
    const Force& force = world.force;
    // A power that counts icons may find more than one in a land.
    if (force.lands == 0 || force.card.resourcesAMonument == 1)
        return std::nullopt;
    if (world.keepsGrid)
        return force.lands;
    return force.armiesLeft ? std::optional(force.lands + *force.armiesLeft) : std::nullopt;
}

std::optional<int> mostSites(const World& world)
{
    const bool isKnown = world.keepsGrid && world.force.lands > 0 && !world.settings.retiredLandsTakeMonuments;
    return isKnown ? std::optional(world.force.lands) : std::nullopt;
}

void BuildMonuments::apply(World& world, Referee& referee) const
{
    requireTurn(world, *this, referee);
    if (world.phase == Phase::Score)
        throw Refusal(Text::tr("The monuments are built already."));
    leaveBattle(world, referee);
    if (const std::optional<int> most = mostResources(world); most && resources > *most)
        referee.breach(Text::tr("The active armies hold at most %1 of the lands, not %2.").with(*most, resources));
    const int due = monumentsDue(world, resources);
    const int built = std::min(due, sites.value_or(due));
    if (built > 0 && world.force.isKingdom && !world.settings.kingdomsBuild)
        referee.breach(Text::tr("In this play a kingdom builds no monuments."));
    referee.add(world.player, "monuments", world.ownRealm().structures[size_t(Structure::Monument)], built,
                Text::tr("Built"));
    referee.say(Text::tr("%1 builds %n monument(s)", "", built).with(world.playerName()));
    if (due < resources / world.force.card.resourcesAMonument)
        referee.note(Text::tr("All %1 monuments are on the board.").with(monumentPieces));
    // The prompt fills in the sites. An entry that leaves them out is believed, as it always was.
    if (const std::optional<int> most = mostSites(world); most && due > *most)
        referee.note(Text::tr("No land takes a second monument, and the active armies hold %n land(s).", "", *most));
    if (built > 0)
        referee.note(Text::tr("Capitals first, then cities, then resources."));
    retire(world, referee);
}

} // namespace tableside::history
