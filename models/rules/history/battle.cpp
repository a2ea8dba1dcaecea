#include "rules/core/chance.h"
#include "rules/history/odds.h"
#include "rules/history/phases.h"

namespace tableside::history {
namespace {

Invasion& invasionIn(World& world, const Reader& entry, bool mustBeLost)
{
    requireTurn(world, entry);
    if (!world.invasion || world.invasion->isLost != mustBeLost)
        throw Refusal(mustBeLost ? Text::tr("No battle has just been lost.")
                                 : Text::tr("No battle is waiting for its dice."));
    return *world.invasion;
}

QList<int> diceIn(const Value& given, int count, Referee& referee)
{
    QList<int> dice;
    for (const Value& die : given.toList(6))
        dice << die.toInt(1, 6);
    if (dice.isEmpty())
        given.refuseAsNot(Text::tr("a list of dice"));
    if (dice.size() != count)
        referee.breach(Text::tr("That side rolls %n dice, not %1.", "", count).with(int(dice.size())));
    return dice;
}

Result rolledResult(const World& world, const Reader& entry, Referee& referee)
{
    const Defence& defence = world.invasion->defence;
    const int attack = std::ranges::max(diceIn(entry["attack"], 2, referee));
    const int lead = attackBonus(world) - defence.bonus;
    int held = std::ranges::max(diceIn(entry["defence"], defence.hasFort ? 2 : 1, referee));
    if (const std::vector<Value> again = entry["reroll"].toOptionalList(1); !again.empty() && defence.isBySea) {
        const int die = again.front().toInt(1, 6);
        held = defence.hasFort                                            ? std::max(held, die)
               : rerolls(attack, held, lead, world.settings.rerollPolicy) ? die
                                                                          : held;
    }
    referee.note(Text::tr("%1 against %2.").with(attack + attackBonus(world), held + defence.bonus));
    return resultOf(attack, held, lead);
}

void endInvasion(World& world)
{
    const Invasion invasion = *std::exchange(world.invasion, {});
    if (world.settings.siegePieces == Settings::SiegePieces::Returned) {
        world.force.siegeTokens += invasion.siegeTokens;
        if (world.force.armiesLeft)
            *world.force.armiesLeft += invasion.siegeArmies;
    }
    if (world.settings.siegePieces != Settings::SiegePieces::Stay)
        world.trackSpaces = 0;
}

void overrun(World& world, Result result, Referee& referee)
{
    const Invasion& invasion = *world.invasion;
    Land land = invasion.land;
    const Text reason = Text::tr("Battle");
    addArmies(world, invasion.defender, land.region, -1, reason, referee);
    addStructures(world, invasion.defender, land, -1, reason, referee);
    referee.note(
        Text::join({result == Result::Win ? Text::tr("Remove the defending army.") : Text::tr("Remove both armies."),
                    invasion.defence.hasFort ? Text::tr("Remove the fort.") : Text(), reduce(world, land, true)},
                   " "));
    if (result == Result::Win) {
        addArmies(world, world.player, land.region, 1, reason, referee);
        addStructures(world, world.player, land, 1, reason, referee);
    } else {
        world.emptied = land;
    }
    endInvasion(world);
}

} // namespace

int attackBonus(const World& world)
{
    const QList<int>& track = world.box.siegeTrack;
    const Invasion& invasion = *world.invasion;
    const bool isSiege = invasion.siegeArmies + invasion.siegeTokens > 0 && !track.isEmpty();
    return world.force.bonus + invasion.cardBonus + (isSiege ? track.value(world.trackSpaces - 1, track.back()) : 0);
}

bool isTrackFull(const World& world)
{
    return !world.box.siegeTrack.isEmpty() && world.trackSpaces >= world.box.siegeTrack.size() &&
           !world.settings.fullTrackRepeats;
}

void applyInvade(World& world, const Reader& entry, Referee& referee)
{
    requireExpanding(world, entry, referee);
    const Invasion invasion{world.players.seatOf(entry["defender"]),
                            landIn(world, entry),
                            {entry["fort"].toBool(false), entry["sea"].toBool(false),
                             (entry["rough"].toBool(false) ? 1 : 0) + entry["defenceBonus"].toInt(0, 9, 0)},
                            entry["bonus"].toInt(0, 9, 0)};
    if (invasion.defender == world.player)
        throw Refusal(Text::tr("Nobody fights their own army."));
    if (world.keepsGrid && invasion.land.region >= 0 &&
        world.realms[invasion.defender].armies[invasion.land.region] == 0)
        referee.breach(Text::tr("%1 has no army in %2.")
                           .with(world.name(invasion.defender), world.box.regionName(invasion.land.region)));
    spendArmy(world, referee);
    world.invasion = invasion;
    referee.say(Text::tr("%1 invades %2").with(world.name(world.player), world.name(invasion.defender)));
    const auto [win, tie, loss] = battleOdds(invasion.defence, attackBonus(world), world.settings.rerollPolicy);
    referee.note(Text::tr("Win %1, tie %2, lose %3.").with(percent(win), percent(tie), percent(loss)));
}

void applyBattle(World& world, const Reader& entry, Referee& referee)
{
    Invasion& invasion = invasionIn(world, entry, false);
    const Result result =
        entry["result"] ? entry["result"].toEnum<Result>(resultIds) : rolledResult(world, entry, referee);
    referee.say(Text(std::array{Text::tr("%1 wins the battle"), Text::tr("%1 ties the battle"),
                                Text::tr("%1 loses the battle")}[size_t(result)])
                    .with(world.name(world.player)));
    // The invasion's own check covered the defender's army, and may have been overruled.
    if (invasion.land.region >= 0 && world.keepsGrid && result != Result::Loss) {
        if (world.realms[invasion.defender].armies[invasion.land.region] == 0 ||
            world.realms[world.player].armyCount >= armiesAPlayer)
            invasion.land.region = -1;
    }
    if (result == Result::Loss)
        invasion.isLost = true;
    else
        overrun(world, result, referee);
}

void applySiege(World& world, const Reader& entry, Referee& referee)
{
    Invasion& invasion = invasionIn(world, entry, true);
    if (world.box.siegeTrack.isEmpty())
        throw Refusal(Text::tr("Enter the siege track from your catapult first."));
    if (isTrackFull(world))
        referee.breach(Text::tr("The siege track is full."));
    if (!entry["token"].toBool(false)) {
        spendArmy(world, referee);
        ++invasion.siegeArmies;
    } else {
        if (world.force.siegeTokens == 0)
            referee.breach(Text::tr("%1 holds no siege token.").with(world.name(world.player)));
        world.force.siegeTokens = std::max(0, world.force.siegeTokens - 1);
        ++invasion.siegeTokens;
    }
    ++world.trackSpaces;
    invasion.isLost = false;
    referee.say(Text::tr("%1 lays siege, at +%2").with(world.name(world.player), attackBonus(world)));
}

void applyWithdraw(World& world, const Reader& entry, Referee& referee)
{
    invasionIn(world, entry, true);
    endInvasion(world);
    referee.say(Text::tr("%1 removes the invading army").with(world.name(world.player)));
}

void applyTrack(World& world, const Reader& entry, Referee& referee)
{
    world.box.siegeTrack.clear();
    for (const Value& bonus : entry["bonuses"].toList(12))
        world.box.siegeTrack << bonus.toInt(0, 9);
    referee.say(Text::tr("The siege track is noted"));
}

} // namespace tableside::history
