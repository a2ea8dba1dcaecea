#include "rules/history/battle.h"

#include "rules/core/chance.h"
#include "rules/history/board.h"
#include "rules/history/turn.h"

namespace tableside::history {
namespace {

Invasion& invasionIn(World& world, const TurnEntry& entry, bool mustBeLost, Referee& referee)
{
    requireTurn(world, entry, referee);
    if (!world.invasion || world.invasion->isLost != mustBeLost)
        throw Refusal(mustBeLost ? Text::tr("No battle has just been lost.")
                                 : Text::tr("No battle is waiting for its dice."));
    return *world.invasion;
}

int highestOf(const QList<int>& dice, int count, Referee& referee)
{
    if (dice.isEmpty())
        throw Refusal(Text::tr("Give the dice of both sides, or the result."));
    if (dice.size() != count)
        referee.breach(Text::tr("That side rolls %n dice, not %1.", "", count).with(int(dice.size())));
    return std::ranges::max(dice);
}

// The defender's die after an invasion by sea. A die that the policy would not have rolled does not count.
int afterReroll(const World& world, int attack, int held, const QList<int>& again, Referee& referee)
{
    const Defence& defence = world.invasion->defence;
    const int lead = attackBonus(world) - defence.bonus;
    const bool isDue = defence.hasFort ? resultOf(attack, held, lead) != Result::Loss && held < 6
                                       : rerolls(attack, held, lead, world.settings.rerollPolicy);
    if (again.empty()) {
        if (defence.isBySea && isDue)
            referee.note(Text::tr("The defender may roll one die again."));
        return held;
    }
    const int die = again.front();
    if (!defence.isBySea || !isDue) {
        referee.note(Text::tr("No re-roll is due, so that die does not count."));
        return held;
    }
    return defence.hasFort ? std::max(held, die) : die;
}

Result rolledResult(const World& world, const Battle& entry, Referee& referee)
{
    const Defence& defence = world.invasion->defence;
    const int attack = highestOf(entry.attack, 2, referee);
    const int first = highestOf(entry.defence, defence.diceCount(), referee);
    const int held = afterReroll(world, attack, first, entry.reroll, referee);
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
        // Overrides could leave any number, and the box has fewer structures than this.
        constexpr int mostVacant = 100;
        if (land.hasStructure() && land.region >= 0 && world.vacant.size() < mostVacant)
            world.vacant << land;
    }
    endInvasion(world);
}

void settle(World& world, Result result, Referee& referee)
{
    referee.say(Text(std::array{Text::tr("%1 wins the battle"), Text::tr("%1 ties the battle"),
                                Text::tr("%1 loses the battle")}[size_t(result)])
                    .with(world.playerName()));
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

Odds oddsOfNextRoll(const World& world)
{
    return battleOdds(world.invasion->defence, attackBonus(world), world.settings.rerollPolicy);
}

// This is a breach and not a refusal, or a corrected battle would void every entry after it.
void leaveBattle(World& world, Referee& referee)
{
    if (!world.invasion)
        return;
    if (!world.invasion->isLost)
        referee.breach(Text::tr("Finish the battle first."));
    endInvasion(world);
}

void Invade::apply(World& world, Referee& referee) const
{
    requireExpanding(world, *this, referee);
    const Invasion invasion{
        defender, landOf(world, land, referee), {hasFort, isBySea, (isRough ? 1 : 0) + defenceBonus}, bonus};
    if (invasion.defender == world.player)
        throw Refusal(Text::tr("Nobody fights their own army."));
    checkHolds(world, invasion.defender, invasion.land, referee);
    checkSupply(world, world.player, 1, referee);
    spendArmy(world, referee);
    world.invasion = invasion;
    if (result)
        return settle(world, *result, referee);
    const int region = invasion.land.region;
    referee.say((region < 0 ? Text::tr("%1 invades %2") : Text::tr("%1 invades %2 in %3"))
                    .with(world.playerName(), world.name(invasion.defender), world.box.regionName(region)));
    const auto [win, tie, loss] = oddsOfNextRoll(world);
    referee.note(Text::tr("Win %1, tie %2, lose %3.").with(percent(win), percent(tie), percent(loss)));
}

void Battle::apply(World& world, Referee& referee) const
{
    invasionIn(world, *this, false, referee);
    settle(world, result ? *result : rolledResult(world, *this, referee), referee);
}

void Besiege::apply(World& world, Referee& referee) const
{
    Invasion& invasion = invasionIn(world, *this, true, referee);
    if (world.box.siegeTrack.isEmpty())
        throw Refusal(Text::tr("Enter the siege track from your catapult first."));
    if (!siegeOf(world).hasRoom(world.settings))
        referee.breach(Text::tr("The siege track is full."));
    if (!usesToken) {
        spendArmy(world, referee);
        ++invasion.siegeArmies;
    } else {
        if (world.force.siegeTokens == 0)
            referee.breach(Text::tr("%1 holds no siege token.").with(world.playerName()));
        world.force.siegeTokens = std::max(0, world.force.siegeTokens - 1);
        ++invasion.siegeTokens;
    }
    ++world.trackSpaces;
    invasion.isLost = false;
    referee.say(Text::tr("%1 lays siege, at +%2").with(world.playerName(), attackBonus(world)));
}

void Withdraw::apply(World& world, Referee& referee) const
{
    invasionIn(world, *this, true, referee);
    endInvasion(world);
    referee.say(Text::tr("%1 removes the invading army").with(world.playerName()));
}

void Maraud::apply(World& world, Referee& referee) const
{
    requireTurn(world, *this, referee);
    world.marauded = value;
    if (world.marauded > 0 && world.force.card.town == Town::Capital && !world.ownRealm().hasPlayedKingdom)
        referee.breach(Text::tr("An empire with a capital is no marauder."));
    referee.say(Text::tr("%1, %2: %3").with(world.playerName(), Text::tr("Structures reduced"), world.marauded));
}

} // namespace tableside::history
