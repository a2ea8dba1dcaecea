#include "rules/history/phases.h"

namespace tableside::history {
namespace {

constexpr int monumentPieces = 20;

void playKingdom(World& world, const Reader& entry, Referee& referee)
{
    Realm& realm = world.realms[world.player];
    if (world.phase != Phase::Found || world.force.isKingdom)
        throw Refusal(Text::tr("A kingdom is played before the empire is founded."));
    if (entry["epoch"].toInt(1, lastEpoch, world.epoch) != world.epoch || std::exchange(realm.hasPlayedKingdom, true))
        referee.breach(Text::tr("A kingdom must be played in its own epoch."));
    Empire card{entry["name"].toString(QString())};
    card.update(entry);
    world.waitingEmpire = std::exchange(world.force, muster(world, card));
    world.force.isKingdom = true;
}

} // namespace

QJsonObject entryOf(const World& world, const char* type, QJsonObject fields)
{
    return merged(std::move(fields), {{"type", type}, {"player", world.name(world.player)}});
}

void requireTurn(const World& world, const Reader& entry)
{
    if (!world.isInTurn())
        throw Refusal(Text::tr("Nobody has claimed a turn."));
    if (const Value player = entry["player"]; player && world.players.seatOf(player) != world.player)
        throw Refusal(Text::tr("It is %1’s turn, not %2’s.")
                          .with(world.name(world.player), world.name(world.players.seatOf(player))));
}

void requireExpanding(World& world, const Reader& entry, Referee& referee)
{
    requireTurn(world, entry);
    if (world.invasion)
        throw Refusal(Text::tr("Finish the battle first."));
    if (world.phase > Phase::Expand)
        referee.breach(Text::tr("The armies have stopped expanding."));
    world.phase = std::max(world.phase, Phase::Expand);
}

// Each army that the supply lacks is a siege token instead.
Force muster(const World& world, const Empire& card)
{
    const int supply = std::max(0, armiesAPlayer - world.realms[world.player].armyCount);
    const int lacking = std::max(0, card.armies.value_or(0) - supply);
    return {card, card.armies ? std::optional(*card.armies - lacking) : std::nullopt, card.siegeTokens + lacking};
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

Text reduce(World& world, Land& land, bool isRivals)
{
    if (land.town == Town::None && !land.hasMonument)
        return {};
    const std::optional<Town> own = world.force.card.town;
    world.marauded += isRivals && own && own != Town::Capital ? 1 : 0;
    if (land.town == Town::None) {
        land.hasMonument = false;
        return Text::tr("Remove the monument.");
    }
    land.town = Town(int(land.town) - 1);
    return land.town == Town::City ? Text::tr("Turn the capital into a city.") : Text::tr("Remove the city.");
}

void applyFound(World& world, const Reader& entry, Referee& referee)
{
    requireTurn(world, entry);
    if (world.phase != Phase::Found)
        throw Refusal(Text::tr("It is founded already."));
    Empire& card = world.force.card;
    const Land land{landIn(world, entry).region, entry["town"].toEnum(townIds, card.town.value_or(Town::None))};
    card.town = land.town;
    if (!card.name.isEmpty() && !world.force.isKingdom)
        world.box.empire(card.name, world.epoch).town = land.town;

    const Text reason = Text::tr("Start land");
    if (const Value ousted = entry["ousts"]) {
        const Seat holder = world.players.seatOf(ousted);
        addArmies(world, holder, land.region, -1, reason, referee);
        addStructures(world, holder,
                      {land.region, entry["oustedTown"].toEnum(townIds, Town::None), entry["monument"].toBool(false)},
                      -1, reason, referee);
    }
    // An empire is founded even when the supply gave its card no army.
    if (world.force.armiesLeft != 0)
        spendArmy(world, referee);
    addArmies(world, world.player, land.region, 1, reason, referee);
    addStructures(world, world.player, land, 1, reason, referee);
    world.phase = Phase::Expand;
    referee.say(Text::tr("%1 settles the start land").with(world.name(world.player)));
}

void applyExpand(World& world, const Reader& entry, Referee& referee)
{
    requireExpanding(world, entry, referee);
    Land land = landIn(world, entry);
    const bool wasJustReduced = world.emptied.has_value() && world.emptied->region == land.region;
    spendArmy(world, referee);
    // The retired army goes home, so the count of the region stays.
    if (!entry["replaces"].toBool(false)) {
        if (const Text reduced =
                world.settings.emptyLandReduces && !wasJustReduced ? reduce(world, land, false) : Text();
            !reduced.isEmpty())
            referee.note(reduced);
        addArmies(world, world.player, land.region, 1, Text::tr("Expanded"), referee);
        addStructures(world, world.player, land, 1, Text::tr("Expanded"), referee);
    }
    referee.say((land.region < 0 ? Text::tr("%1 places an army") : Text::tr("%1 places an army in %2"))
                    .with(world.name(world.player), world.box.regionName(land.region)));
}

void applyFortify(World& world, const Reader& entry, Referee& referee)
{
    requireExpanding(world, entry, referee);
    spendArmy(world, referee);
    referee.say(Text::tr("%1 builds a fort").with(world.name(world.player)));
}

void applyBuild(World& world, const Reader& entry, Referee& referee)
{
    requireTurn(world, entry);
    if (world.invasion || world.phase == Phase::Score)
        throw Refusal(world.invasion ? Text::tr("Finish the battle first.")
                                     : Text::tr("The monuments are built already."));
    int free = monumentPieces;
    for (const Realm& realm : world.realms)
        free -= realm.structures[size_t(Structure::Monument)];
    const int due =
        std::clamp(entry["resources"].toInt(0, 40) / world.force.card.resourcesAMonument, 0, std::max(0, free));
    const int built = std::min(due, entry["sites"].toInt(0, 40, due));
    referee.add(world.player, "monuments", world.realms[world.player].structures[size_t(Structure::Monument)], built,
                Text::tr("Built"));
    referee.say(Text::tr("%1 builds %n monument(s)", "", built).with(world.name(world.player)));
    referee.note(Text::tr("Lay the active armies on their sides."));
    world.phase = world.force.isKingdom ? Phase::Found : Phase::Score;
    if (world.force.isKingdom)
        world.force = *std::exchange(world.waitingEmpire, {});
}

void applyEvent(World& world, const Reader& entry, Referee& referee)
{
    requireTurn(world, entry);
    if (world.invasion)
        referee.breach(Text::tr("No event is played during a battle."));
    if (++world.realms[world.player].eventsPlayed > world.epoch)
        referee.breach(
            Text::tr("A player drafts one event an epoch, and %1 has played them all.").with(world.name(world.player)));
    const bool isKingdom = entry["kingdom"].toBool(false);
    if (isKingdom) {
        playKingdom(world, entry, referee);
    } else {
        if (world.force.isKingdom)
            referee.breach(Text::tr("A kingdom takes no boosts."));
        world.force.bonus += entry["bonus"].toInt(0, 9, 0);
        if (const int armies = entry["armies"].toInt(0, 40, 0); world.force.armiesLeft)
            *world.force.armiesLeft += armies;
    }
    const QString name = entry["name"].toString(QString());
    referee.say(Text::tr("%1 plays %2")
                    .with(world.name(world.player), !name.isEmpty() ? name
                                                    : isKingdom     ? Text::tr("a kingdom")
                                                                    : Text::tr("an event")));
}

} // namespace tableside::history
