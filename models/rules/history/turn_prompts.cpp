#include "rules/history/phases.h"

namespace tableside::history {
namespace {

Text piecesLeft(const Force& force)
{
    const Text armies = force.armiesLeft ? Text::tr("%n army(s) on the card", "", *force.armiesLeft) : Text();
    const Text tokens = force.siegeTokens > 0 ? Text::tr("%n siege token(s)", "", force.siegeTokens) : Text();
    const Text bonus = force.bonus > 0 ? Text::tr("+%1 in battle").with(force.bonus) : Text();
    return Text::join(
        {force.isKingdom ? Text::tr("Kingdom") : Text(), force.card.name, armies, tokens, bonus, force.card.power},
        " · ");
}

Prompt foundPrompt(const World& world)
{
    const Empire& card = world.force.card;
    Prompt prompt{.id = "found",
                  .title = Text::tr("Found"),
                  .text = card.start.isEmpty() ? Text::tr("Clear the start land, and put an army there.")
                                               : Text::tr("Clear %1, and put an army there.").with(card.start),
                  .reminder =
                      card.fleet.isEmpty()
                          ? Text::tr("Take the catapult, and place the card’s fleets and caravans.")
                          : Text::tr("Take the catapult, and place a fleet or caravan in: %1.").with(card.fleet),
                  .entry = entryOf(world, "found")};
    const std::array labels{Text::tr("With neither"), Text::tr("With a city"), Text::tr("With a capital")};
    for (const Town town : {Town::Capital, Town::City, Town::None}) {
        if (card.town.value_or(town) == town)
            prompt.choices << Choice{labels[size_t(town)], town == Town::Capital ? Text() : Text::tr("a marauder"),
                                     entryOf(world, "found", {{"town", townIds[size_t(town)]}}), int(town)};
    }
    prompt.fields =
        regionFields(world)
        << townField(Text::tr("It starts with")).startingOn(townIds[size_t(card.town.value_or(Town::Capital))])
        << Field::player("ousts", Text::tr("It ousts"), world.players, world.players.seats()).orNone(Text::tr("Nobody"))
        << Field::keyword("oustedTown", Text::tr("Who loses"), townIds,
                          {Text::tr("Neither"), Text::tr("City"), Text::tr("Capital")})
        << Field::flag("monument", Text::tr("Monument"));
    return prompt;
}

Prompt expandPrompt(const World& world)
{
    Prompt prompt{.id = "expand",
                  .title = Text::tr("Expand"),
                  .text = Text::tr("Place armies, build forts or invade."),
                  .reminder = Text::tr("Go next to an active army, or through a fleet or caravan. Your own retired "
                                       "army there goes back to your supply."),
                  .choices = {{Text::tr("Done expanding"), {}, {{"type", "next"}}, 0}},
                  .entry = entryOf(world, "expand"),
                  .fields = landFields(world) << Field::flag("replaces", Text::tr("Replaces my retired army"))};
    if (world.force.armiesLeft == 0)
        return prompt;
    prompt.choices << Choice{Text::tr("Fort"), {}, entryOf(world, "fortify"), 1};
    if (!world.keepsGrid)
        prompt.choices << Choice{Text::tr("An army"), {}, entryOf(world, "expand"), 2};
    if (const std::optional<Land>& land = world.emptied) {
        prompt.choices << Choice{Text::tr("Take the emptied land"),
                                 {},
                                 entryOf(world, "expand",
                                         {{"region", land->region < 0 ? QJsonValue() : land->region + 1},
                                          {"town", townIds[size_t(land->town)]},
                                          {"monument", land->hasMonument}}),
                                 3};
    }
    return prompt;
}

Prompt buildPrompt(const World& world)
{
    Prompt prompt{.id = "monuments",
                  .title = Text::tr("Monuments"),
                  .text = Text::tr("How many resource lands do your active armies hold?"),
                  .reminder = Text::join(
                      {Text::tr("Build at a capital first, then a city, then a resource. One to a land."),
                       world.settings.retiredLandsTakeMonuments ? Text::tr("Any land of yours will do.")
                                                                : Text::tr("Only lands with active armies count.")},
                      " "),
                  .entry = entryOf(world, "build"),
                  .fields = {Field::number("resources", Text::tr("Resource lands"), 0, 40, 0),
                             Field::number("sites", Text::tr("Free sites"), 0, 40, 20)}};
    for (int resources = 0; resources <= 7; ++resources)
        prompt.choices << Choice{resources,
                                 Text::tr("%n monument(s)", "", resources / world.force.card.resourcesAMonument),
                                 entryOf(world, "build", {{"resources", resources}}), resources};
    return prompt;
}

} // namespace

Field rivalField(const World& world, const char* key, const Text& label)
{
    Seats rivals = world.players.seats();
    rivals.removeOne(world.player);
    return Field::player(key, label, world.players, rivals);
}

Prompt eventPrompt(const World& world)
{
    Prompt prompt = entryForm("event", Text::tr("Event"),
                              {Field::words("name", Text::tr("Name")).optional(),
                               Field::flag("kingdom", Text::tr("It is a kingdom")),
                               Field::number("armies", Text::tr("Armies it brings"), 0, 9, 0),
                               Field::number("bonus", Text::tr("Bonus to the die"), 0, 3, 0)});
    prompt.text = Text::tr("Which event do you play?");
    prompt.reminder = Text::tr("A boost has a + and can be kept for later. A kingdom is played in its own epoch, "
                               "before the empire, and scored with it.");
    if (world.isInTurn() && !world.force.isKingdom && world.realms[world.player].eventsPlayed < world.epoch)
        prompt.choices = {{Text::tr("Weaponry"), Text::tr("+1 in this turn’s battles"),
                           entryOf(world, "event", {{"name", "Weaponry"}, {"bonus", 1}})}};
    return prompt;
}

QList<Prompt> turnPrompts(const World& world)
{
    QList<Prompt> prompts;
    if (world.invasion)
        prompts = {battlePrompt(world)};
    else if (world.phase == Phase::Found)
        prompts = {foundPrompt(world), eventPrompt(world), scorePrompt(world)};
    else if (world.phase == Phase::Expand)
        prompts = {expandPrompt(world), invadePrompt(world), eventPrompt(world), scorePrompt(world)};
    else
        prompts =
            world.phase == Phase::Build ? QList{buildPrompt(world), scorePrompt(world)} : QList{scorePrompt(world)};
    for (Prompt& prompt : prompts) {
        prompt.player = world.player;
        if (const Text left = piecesLeft(world.force); world.phase <= Phase::Expand && !left.isEmpty())
            prompt.notes.prepend(left);
    }
    return prompts;
}

} // namespace tableside::history
