#include "rules/core/chance.h"
#include "rules/history/odds.h"
#include "rules/history/phases.h"

namespace tableside::history {
namespace {

Invasion& invasionIn(World& world, const Reader& entry, bool mustBeLost, Referee& referee)
{
    requireTurn(world, entry, referee);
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

// The defender's die after an invasion by sea. A die that the policy would not have rolled does not count.
int afterReroll(const World& world, int attack, int held, const Value& given, Referee& referee)
{
    const Defence& defence = world.invasion->defence;
    const int lead = attackBonus(world) - defence.bonus;
    const bool isDue = defence.hasFort ? resultOf(attack, held, lead) != Result::Loss && held < 6
                                       : rerolls(attack, held, lead, world.settings.rerollPolicy);
    const std::vector<Value> again = given.toOptionalList(1);
    if (again.empty()) {
        if (defence.isBySea && isDue)
            referee.note(Text::tr("The defender may roll one die again."));
        return held;
    }
    const int die = again.front().toInt(1, 6);
    if (!defence.isBySea || !isDue) {
        referee.note(Text::tr("No re-roll is due, so that die does not count."));
        return held;
    }
    return defence.hasFort ? std::max(held, die) : die;
}

Result rolledResult(const World& world, const Reader& entry, Referee& referee)
{
    const Defence& defence = world.invasion->defence;
    const int attack = std::ranges::max(diceIn(entry["attack"], 2, referee));
    const int first = std::ranges::max(diceIn(entry["defence"], defence.hasFort ? 2 : 1, referee));
    const int held = afterReroll(world, attack, first, entry["reroll"], referee);
    referee.note(Text::tr("%1 against %2.").with(attack + attackBonus(world), held + defence.bonus));
    return resultOf(attack, held, attackBonus(world) - defence.bonus);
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
    const bool marauds = land.hasStructure() && world.force.card.town.value_or(Town::Capital) != Town::Capital;
    world.forts = std::max(0, world.forts - (invasion.defence.hasFort ? 1 : 0));
    world.marauded += marauds ? 1 : 0;
    referee.note(
        Text::join({result == Result::Win ? Text::tr("Remove the defending army.") : Text::tr("Remove both armies."),
                    invasion.defence.hasFort ? Text::tr("Remove the fort.") : Text(), reduce(land),
                    marauds ? Text::tr("Marauding: +%1 at scoring.").with(world.settings.marauderPoints) : Text()},
                   " "));
    if (result == Result::Win) {
        addArmies(world, world.player, land.region, 1, reason, referee);
        addStructures(world, world.player, land, 1, reason, referee);
        ++world.force.lands;
    } else {
        world.emptied = land;
        if (land.hasStructure() && land.region >= 0)
            world.vacant << land;
    }
    endInvasion(world);
}

void settle(World& world, Result result, Referee& referee)
{
    referee.say(Text(std::array{Text::tr("%1 wins the battle"), Text::tr("%1 ties the battle"),
                                Text::tr("%1 loses the battle")}[size_t(result)])
                    .with(world.name(world.player)));
    if (result == Result::Loss)
        world.invasion->isLost = true;
    else
        overrun(world, result, referee);
}

} // namespace

int attackBonus(const World& world)
{
    return world.force.bonus + world.invasion->cardBonus + siegeOf(world).bonus();
}

// Not a refusal: a corrected battle would then void every entry after it.
void leaveBattle(World& world, Referee& referee)
{
    if (!world.invasion)
        return;
    if (!world.invasion->isLost)
        referee.breach(Text::tr("Finish the battle first."));
    endInvasion(world);
}

void applyInvade(World& world, const Reader& entry, Referee& referee)
{
    requireExpanding(world, entry, referee);
    const Invasion invasion{world.players.seatOf(entry["defender"]),
                            landIn(world, entry, referee),
                            {entry["fort"].toBool(false), entry["sea"].toBool(false),
                             (entry["rough"].toBool(false) ? 1 : 0) + entry["defenceBonus"].toInt(0, 9, 0)},
                            entry["bonus"].toInt(0, 9, 0)};
    if (invasion.defender == world.player)
        throw Refusal(Text::tr("Nobody fights their own army."));
    checkHolds(world, invasion.defender, invasion.land.region, referee);
    checkSupply(world, world.player, 1, referee);
    spendArmy(world, referee);
    world.invasion = invasion;
    if (const Value result = entry["result"])
        return settle(world, result.toEnum<Result>(resultIds), referee);
    const int region = invasion.land.region;
    referee.say((region < 0 ? Text::tr("%1 invades %2") : Text::tr("%1 invades %2 in %3"))
                    .with(world.name(world.player), world.name(invasion.defender), world.box.regionName(region)));
    const auto [win, tie, loss] = battleOdds(invasion.defence, attackBonus(world), world.settings.rerollPolicy);
    referee.note(Text::tr("Win %1, tie %2, lose %3.").with(percent(win), percent(tie), percent(loss)));
}

void applyBattle(World& world, const Reader& entry, Referee& referee)
{
    invasionIn(world, entry, false, referee);
    const Value result = entry["result"];
    settle(world, result ? result.toEnum<Result>(resultIds) : rolledResult(world, entry, referee), referee);
}

void applySiege(World& world, const Reader& entry, Referee& referee)
{
    Invasion& invasion = invasionIn(world, entry, true, referee);
    if (world.box.siegeTrack.isEmpty())
        throw Refusal(Text::tr("Enter the siege track from your catapult first."));
    if (!siegeOf(world).hasRoom(world.settings))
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
    invasionIn(world, entry, true, referee);
    endInvasion(world);
    referee.say(Text::tr("%1 removes the invading army").with(world.name(world.player)));
}

// For a marauder whose battles were not entered.
void applyMaraud(World& world, const Reader& entry, Referee& referee)
{
    requireTurn(world, entry, referee);
    world.marauded = entry["value"].toInt(0, 99);
    if (world.marauded > 0 && world.force.card.town == Town::Capital && !world.realms[world.player].hasPlayedKingdom)
        referee.breach(Text::tr("An empire with a capital is no marauder."));
    referee.say(Text::tr("%1, %2: %3").with(world.name(world.player), Text::tr("Structures reduced"), world.marauded));
}

} // namespace tableside::history
