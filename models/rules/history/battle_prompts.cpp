#include "rules/core/chance.h"
#include "rules/history/odds.h"
#include "rules/history/phases.h"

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
        .choices = {{Text::tr("Give up"), Text::tr("remove the invading army"), turnEntry("withdraw"), 0}},
        .entry = turnEntry("withdraw")};
    if (world.force.armiesLeft == 0 && world.force.siegeTokens == 0) {
        prompt.text = Text::tr("The roll is lost, and nothing is left to lay siege with.");
    } else if (world.box.siegeTrack.isEmpty()) {
        const Prompt track = trackForm();
        prompt.text = Text::tr("To lay siege, tap the bonus of each space on your catapult, in order.");
        prompt.entry = track.entry;
        prompt.fields = track.fields;
    } else if (!siegeOf(world).hasRoom(world.settings)) {
        prompt.text = Text::tr("The roll is lost, and the siege track is full.");
    } else {
        World besieging = world;
        ++besieging.trackSpaces;
        ++besieging.invasion->siegeArmies;
        const double win =
            battleOdds(world.invasion->defence, attackBonus(besieging), world.settings.rerollPolicy).front();
        const Text result = Text::tr("+%1, wins %2").with(attackBonus(besieging), percent(win));
        if (world.force.armiesLeft != 0)
            prompt.choices << Choice{Text::tr("With an army"), result, turnEntry("siege"), 1};
        if (world.force.siegeTokens > 0)
            prompt.choices << Choice{Text::tr("With a siege token"), result, turnEntry("siege", {{"token", true}}), 2};
        prompt.statement = siegeChances(world);
    }
    return prompt;
}

Texts resultNames()
{
    return {Text::tr("Win"), Text::tr("Tie"), Text::tr("Loss")};
}

Prompt dicePrompt(const World& world)
{
    const Invasion& invasion = *world.invasion;
    Prompt prompt{.id = "battle",
                  .title = Text::tr("Battle"),
                  .text = Text::tr("Roll at +%1 against %2 at +%3.")
                              .with(attackBonus(world), world.name(invasion.defender), invasion.defence.bonus),
                  .reminder = Text::tr(
                      "Each side counts its highest die. A tie removes both armies. Tap the dice, or just the result."),
                  .statement = siegeChances(world),
                  .likely = noneLikely,
                  .entry = turnEntry("battle"),
                  .fields = {Field::dice("attack", Text::tr("Attacker"), 2),
                             Field::dice("defence", Text::tr("Defender"), invasion.defence.hasFort ? 2 : 1)}};
    if (invasion.defence.isBySea)
        prompt.fields << Field::dice("reroll", Text::tr("Re-roll, if due"), 1).optional();
    const Odds odds = battleOdds(invasion.defence, attackBonus(world), world.settings.rerollPolicy);
    for (int result = 0; result < int(odds.size()); ++result)
        prompt.choices << Choice{resultNames()[result], percent(odds[result]),
                                 turnEntry("battle", {{"result", resultIds[result]}}), 7 + result};
    return prompt;
}

Field defenderField(const World& world)
{
    Seats rivals = world.players.seats();
    rivals.removeOne(world.player);
    return Field::player("defender", Text::tr("Defender"), world.players, rivals);
}

} // namespace

Field resultField(const Text& none)
{
    return Field::keyword("result", Text::tr("Result"), resultIds, resultNames()).orNone(none);
}

Prompt invadePrompt(const World& world)
{
    Prompt prompt = entryForm("invade", Text::tr("Invade"),
                              QList{defenderField(world)} + landFields(world) +
                                  QList{Field::flag("rough", Text::tr("Mountain or forest")),
                                        Field::flag("fort", Text::tr("Fort")), Field::flag("sea", Text::tr("By sea")),
                                        Field::number("bonus", Text::tr("Card bonus"), 0, 3, 0),
                                        Field::number("defenceBonus", Text::tr("Other defence"), 0, 3, 0)});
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
    return {dice, trackForm()};
}

} // namespace tableside::history
