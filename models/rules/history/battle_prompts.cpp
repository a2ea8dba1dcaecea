#include "rules/core/chance.h"
#include "rules/history/battle.h"
#include "rules/history/cards.h"
#include "rules/history/odds.h"

namespace tableside::history {
namespace {

// The chance to take the land, by the number of armies that the attacker is ready to put in.
Statement siegeChances(const World& world)
{
    constexpr int mostColumns = 5;
    const Invasion& invasion = *world.invasion;
    const Siege siege = siegeOf(world);
    if (siege.track.isEmpty())
        return {};
    const int committed = 1 + siege.armiesOnTrack;
    const int first = committed + (siege.isLost && siege.tokensHeld == 0 ? 1 : 0);
    const int last = std::min(first + mostColumns - 1, committed + world.force.armiesLeft.value_or(mostColumns));
    Statement chances{
        {Text::tr("Armies in all")},
        {{{},
          {Text::tr("Takes the land")},
          siege.tokensHeld > 0 ? Text::tr("(mean cost; tokens go first)") : Text::tr("(mean cost in armies)")}}};
    double reached = -1;
    for (int armies = first; armies <= last; ++armies) {
        const SiegeOdds odds =
            siegeOdds(invasion.defence, world.force.bonus + invasion.cardBonus, siege, armies, world.settings);
        // The track is used up, and more armies change nothing.
        if (std::exchange(reached, odds.takesLand) == odds.takesLand)
            break;
        chances.headings << armies;
        chances.rows.front().cells << Text::tr("%1 (%2)").with(percent(odds.takesLand), decimal(odds.armiesSpent));
    }
    return chances;
}

Prompt siegePrompt(const World& world)
{
    Prompt prompt{
        .id = "siege",
        .title = Text::tr("Siege"),
        .text = Text::tr("The roll is lost. Lay siege, or give up?"),
        .reminder = Text::tr("A siege puts a piece on the catapult’s track, and fights again with that space’s bonus."),
        .choices = {{Text::tr("Give up"), Text::tr("remove the invading army"), entryOf(Withdraw{world}), 0}},
        .entry = entryOf(Withdraw{world})};
    if (world.force.armiesLeft == 0 && world.force.siegeTokens == 0) {
        prompt.text = Text::tr("The roll is lost, and nothing is left to lay siege with.");
    } else if (world.box.siegeTrack.isEmpty()) {
        prompt.text =
            Text::tr("To lay siege, first copy your catapult’s whole track: tap every space’s bonus, in order.");
        ask(prompt, NoteTrack{world}, &NoteTrack::bonuses);
    } else if (!siegeOf(world).hasRoom(world.settings)) {
        prompt.text = Text::tr("The roll is lost, and the siege track is full.");
        prompt.notes << Text::tr("If your catapult has more spaces, correct its track on the Box tab.");
    } else {
        World besieging = world;
        ++besieging.trackSpaces;
        ++besieging.invasion->siegeArmies;
        const double win = oddsOfNextRoll(besieging).front();
        const Text result = Text::tr("+%1, wins %2").with(attackBonus(besieging), percent(win));
        if (world.force.armiesLeft != 0)
            prompt.choices << Choice{Text::tr("With an army"), result, entryOf(Besiege{world}), 1};
        if (world.force.siegeTokens > 0)
            prompt.choices << Choice{Text::tr("With a siege token"), result, entryOf(Besiege{world, {}, true}), 2};
        prompt.statement = siegeChances(world);
    }
    return prompt;
}

Prompt dicePrompt(const World& world)
{
    const Invasion& invasion = *world.invasion;
    const int defenceDice = invasion.defence.diceCount();
    Prompt prompt{
        .id = "battle",
        .title = Text::tr("Battle"),
        .text = Text::tr("The attacker rolls 2 dice at +%1, and %2 rolls %3 at +%4.")
                    .with(attackBonus(world), world.name(invasion.defender), defenceDice, invasion.defence.bonus),
        .reminder =
            Text::tr("Each side counts its highest die. A tie removes both armies. Tap the dice, or just the result."),
        .statement = siegeChances(world),
        .likely = noneLikely};
    QList<Field>& dice = ask(prompt, Battle{world}, &Battle::attack, &Battle::defence, &Battle::reroll);
    dice[0].limitTo(2, 2).isOptional = dice[1].limitTo(defenceDice, defenceDice).isOptional = false;
    if (!invasion.defence.isBySea)
        dice.removeLast();
    const Odds odds = oddsOfNextRoll(world);
    for (int result = 0; result < int(odds.size()); ++result)
        prompt.choices << Choice{nameOf(Result(result)), percent(odds[result]),
                                 entryOf(Battle{world, {}, Result(result)}), 7 + result};
    return prompt;
}

} // namespace

QList<DiceSide> diceOf(const World& world)
{
    const Invasion& invasion = world.invasion.value();
    const Defence& defence = invasion.defence;
    DiceSide attack{world.player,
                    DiceSide::titleOf(world.playerName(), true),
                    DiceSide::rollOf(2),
                    {{2, 0, Text::tr("The attacker"), Text::tr("keeps the higher")}}};
    attack.addBonus(world.force.bonus + invasion.cardBonus, Text::tr("Cards"));
    attack.addBonus(siegeOf(world).bonus(), Text::tr("Siege"));
    DiceSide held{
        invasion.defender,
        DiceSide::titleOf(world.name(invasion.defender), false),
        DiceSide::rollOf(defence.diceCount()),
        {{1, 0, Text::tr("The defender"), defence.isBySea ? Text::tr("may re-roll one") : Text::tr("rolls one")}}};
    if (defence.hasFort)
        held.reasons << DiceSide::Reason{1, 0, Text::tr("Fort"), Text::tr("adds a die")};
    held.addBonus(defence.bonus, Text::tr("The land"));
    return {attack, held};
}

Prompt invadePrompt(const World& world)
{
    Prompt prompt = formOf(Invade{world});
    // The result waits until the odds have been seen.
    prompt.fields.removeLast();
    prompt.text = Text::tr("What are you up against?");
    prompt.reminder =
        Text::tr("Other defence is for whatever else your rulebook or a card gives, such as at a strait.");
    return prompt;
}

QList<Prompt> battlePrompts(const World& world)
{
    if (world.invasion->isLost)
        return {siegePrompt(world)};
    if (!world.box.siegeTrack.isEmpty())
        return {dicePrompt(world)};
    Prompt dice = dicePrompt(world);
    dice.notes << Text::tr("Enter the siege track once, and the odds of a siege show here too.");
    Prompt track = formOf(NoteTrack{world});
    track.text = Text::tr("Tap the bonus of each space on your catapult, in order.");
    return {dice, track};
}

} // namespace tableside::history
