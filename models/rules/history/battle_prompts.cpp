#include "rules/core/chance.h"
#include "rules/history/odds.h"
#include "rules/history/phases.h"

namespace tableside::history {
namespace {

Text siegeChances(const World& world)
{
    const Invasion& invasion = *world.invasion;
    const QList<int>& track = world.box.siegeTrack;
    const int most = std::min(world.force.armiesLeft.value_or(4) + 1, std::min(5, int(track.size()) + 2));
    if (invasion.siegeArmies + invasion.siegeTokens > 0 || track.isEmpty())
        return {};
    Texts lines;
    for (int armies = 1; armies <= most; ++armies) {
        const SiegeOdds odds =
            siegeOdds(invasion.defence, attackBonus(world), track.mid(world.trackSpaces), armies, world.settings);
        lines << Text::tr("with %1: %2 for %3").with(armies, percent(odds.takesLand), decimal(odds.armiesSpent));
    }
    return Text::tr("To take the land by siege, and the armies that it costs on average: %1.")
        .with(Text::join(lines, "; "));
}

Prompt siegePrompt(const World& world)
{
    Prompt prompt{
        .id = "siege",
        .title = Text::tr("Siege"),
        .text = Text::tr("The roll is lost. Lay siege, or give up?"),
        .reminder = Text::tr("A siege puts a piece on the catapult’s track, and fights again with that space’s bonus."),
        .choices = {{Text::tr("Give up"), Text::tr("remove the invading army"), entryOf(world, "withdraw"), 0}},
        .entry = entryOf(world, "withdraw")};
    if (world.box.siegeTrack.isEmpty()) {
        prompt.text = Text::tr("To lay siege, tap the bonus of each space on your catapult, in order.");
        prompt.entry = {{"type", "track"}};
        prompt.fields = {trackField()};
    } else if (!isTrackFull(world)) {
        World besieging = world;
        ++besieging.trackSpaces;
        ++besieging.invasion->siegeArmies;
        const double win =
            battleOdds(world.invasion->defence, attackBonus(besieging), world.settings.rerollPolicy).front();
        const Text result = Text::tr("+%1, wins %2").with(attackBonus(besieging), percent(win));
        if (world.force.armiesLeft != 0)
            prompt.choices << Choice{Text::tr("With an army"), result, entryOf(world, "siege"), 1};
        if (world.force.siegeTokens > 0)
            prompt.choices << Choice{Text::tr("With a siege token"), result, entryOf(world, "siege", {{"token", true}}),
                                     2};
    }
    return prompt;
}

} // namespace

Field trackField()
{
    QList<Option> bonuses;
    for (int bonus = 1; bonus <= 6; ++bonus)
        bonuses << Option{.value = bonus, .label = Text::signedNumber(bonus), .key = bonus};
    return Field::list("bonuses", Text::tr("Siege track"), Field::choice({}, {}, bonuses), 1, 12);
}

Prompt invadePrompt(const World& world)
{
    Prompt prompt = entryForm("invade", Text::tr("Invade"),
                              QList{rivalField(world, "defender", Text::tr("Defender"))} + landFields(world) +
                                  QList{Field::flag("rough", Text::tr("Mountain or forest")),
                                        Field::flag("fort", Text::tr("Fort")), Field::flag("sea", Text::tr("By sea")),
                                        Field::number("bonus", Text::tr("Card bonus"), 0, 3, 0),
                                        Field::number("defenceBonus", Text::tr("Other defence"), 0, 3, 0)});
    prompt.text = Text::tr("What are you up against?");
    return prompt;
}

Prompt battlePrompt(const World& world)
{
    const Invasion& invasion = *world.invasion;
    if (invasion.isLost)
        return siegePrompt(world);
    Prompt prompt{.id = "battle",
                  .title = Text::tr("Battle"),
                  .text = Text::tr("Roll at +%1 against %2 at +%3.")
                              .with(attackBonus(world), world.name(invasion.defender), invasion.defence.bonus),
                  .reminder = Text::tr(
                      "Each side counts its highest die. A tie removes both armies. Tap the dice, or just the result."),
                  .entry = entryOf(world, "battle"),
                  .fields = {Field::dice("attack", Text::tr("Attacker"), 2),
                             Field::dice("defence", Text::tr("Defender"), invasion.defence.hasFort ? 2 : 1)}};
    if (invasion.defence.isBySea)
        prompt.fields << Field::dice("reroll", Text::tr("Re-roll, if due"), 1).optional();
    if (const Text chances = siegeChances(world); !chances.isEmpty())
        prompt.notes << chances;
    const Odds odds = battleOdds(invasion.defence, attackBonus(world), world.settings.rerollPolicy);
    const std::array labels{Text::tr("Win"), Text::tr("Tie"), Text::tr("Loss")};
    for (size_t result = 0; result < odds.size(); ++result)
        prompt.choices << Choice{labels[result], percent(odds[result]),
                                 entryOf(world, "battle", {{"result", resultIds[result]}}), int(7 + result)};
    return prompt;
}

} // namespace tableside::history
