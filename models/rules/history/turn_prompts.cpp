#include "rules/history/battle.h"
#include "rules/history/epoch.h"
#include "rules/history/event.h"
#include "rules/history/score.h"
#include "rules/history/supply.h"
#include "rules/history/tokens.h"
#include "rules/history/turn.h"

namespace tableside::history {
namespace {

Prompt foundPrompt(const World& world)
{
    const Empire& card = world.force.card;
    Prompt prompt{.id = "found",
                  .title = Text::tr("Found"),
                  .text = card.start.isEmpty()
                              ? Text::tr("Clear the start land, and put an army there.")
                              : Text::tr("Clear %1, and put an army there.").with(Text::fromData(card.start)),
                  .reminder = Text::tr("The card shows what it starts with. Without a capital it is a marauder, and "
                                       "scores for the structures that it reduces.")};
    ask(prompt, Found{world}, &Found::region, &Found::ousts, &Found::oustedTown, &Found::hadMonument, &Found::town);
    const std::array labels{Text::tr("With neither"), Text::tr("With a city"), Text::tr("With a capital")};
    for (const Town town : {Town::Capital, Town::City, Town::None}) {
        if (card.town.value_or(town) == town)
            prompt.offer(labels[size_t(town)], town == Town::Capital ? Text() : Text::tr("a marauder"),
                         Found{world, {}, {}, {}, Town::None, false, town}, int(town));
    }
    return prompt;
}

// It is written in full, so that nothing which was tapped into the form goes along with it.
Choice enterChoice(const World& world, const Land& land, const Text& label, int key)
{
    const LandFields fields{world, land.region >= 0 ? std::optional(land.region) : std::nullopt, land.town,
                            land.hasMonument};
    return {label,
            Text::join({land.town == Town::None ? Text() : nameOf(land.town),
                        land.hasMonument ? Text::tr("Monument") : Text()}),
            merged(entryOf(Expand{world}), write(fields, world, Schema::Job::WriteAll)), key};
}

Prompt expandPrompt(const World& world)
{
    Prompt prompt{.id = "expand",
                  .title = Text::tr("Expand"),
                  .text = Text::tr("Place armies, build forts or invade."),
                  .reminder = Text::tr("Go next to an active army, or through a fleet or caravan. Your own retired "
                                       "army there goes back to your supply."),
                  .choices = {{Text::tr("Done expanding"), {}, entryOf(Next{world}), endKey}}};
    ask(prompt, Expand{world}, &Expand::land, &Expand::replaces);
    if (world.force.armiesLeft == 0) {
        prompt.text = Text::tr("No army is left on the card.");
        return prompt;
    }
    prompt.offer(Text::tr("Fort"), {}, Fortify{world}, 1);
    if (!world.keepsGrid)
        prompt.offer(Text::tr("An army"), {}, Expand{world}, 2);
    else if (world.ownRealm().armyCount > world.force.lands)
        prompt.offer(Text::tr("My own land"), Text::tr("replace a retired army"), Expand{world, {}, {world}, true}, 2);
    if (world.keepsGrid && world.ownRealm().armyCount >= armiesAPlayer)
        return prompt;
    if (world.emptied)
        prompt.choices << enterChoice(world, *world.emptied, Text::tr("Take the emptied land"), 3);
    for (const Land& land : world.vacant) {
        if (land != world.emptied)
            prompt.choices << enterChoice(world, land, Text::tr("Empty, in %1").with(world.box.regionName(land.region)),
                                          noKey);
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
                      " ")};
    QList<Field>& fields = ask(prompt, BuildMonuments{world}, &BuildMonuments::resources, &BuildMonuments::sites);
    Field& count = fields.front();
    count.limitTo(0, mostResources(world).value_or(count.most));
    if (const std::optional<int> sites = mostSites(world); sites && monumentsDue(world, count.most) > *sites)
        fields.back().initial = *sites;
    constexpr int mostOnButtons = 7;
    for (int resources = 0; resources <= std::min(mostOnButtons, count.most); ++resources) {
        const int due = monumentsDue(world, resources);
        const int built = std::min(due, mostSites(world).value_or(due));
        prompt.offer(resources, Text::tr("%n monument(s)", "", built),
                     BuildMonuments{world, {}, resources, built < due ? std::optional(built) : std::nullopt},
                     resources);
    }
    return prompt;
}

QList<Prompt> stepPrompts(const World& world)
{
    if (world.invasion)
        return battlePrompts(world);
    const std::optional<int> unknown = regionToAskAbout(world);
    const Prompt score = unknown ? tokenPrompt(world, *unknown) : scorePrompt(world);
    // Without the grid, a standing is tapped only to be scored.
    if (world.phase == Phase::Score || (unknown && !world.keepsGrid)) {
        if (world.isScoreOnly)
            return {score};
        return {score, eventPrompt(world)};
    }
    QList<Prompt> prompts{world.phase == Phase::Found    ? foundPrompt(world)
                          : world.phase == Phase::Expand ? expandPrompt(world)
                                                         : buildPrompt(world)};
    // A table without the grid may want only the battles.
    if (world.phase == Phase::Expand || (world.phase == Phase::Found && !world.keepsGrid))
        prompts << invadePrompt(world);
    if (world.phase == Phase::Found && mayLackUnseen(world))
        prompts << lackPrompt(world);
    if (mayPlayKingdom(world)) {
        prompts.front().text =
            Text::join({Text::tr("Do you hold a kingdom? Play it first."), prompts.front().text}, " ");
        prompts.insert(1, kingdomPrompt(world));
    }
    return prompts << eventPrompt(world) << score;
}

} // namespace

Text forceText(const Force& force)
{
    const Text armies = force.armiesLeft ? Text::tr("%n army(s) on the card", "", *force.armiesLeft) : Text();
    const Text tokens = force.siegeTokens > 0 ? Text::tr("%n siege token(s)", "", force.siegeTokens) : Text();
    const Text bonus = force.bonus > 0 ? Text::tr("+%1 in battle").with(force.bonus) : Text();
    return Text::join(
        {force.isKingdom ? Text::tr("Kingdom") : Text(), Text::fromData(force.card.name), armies, tokens, bonus},
        " · ");
}

QList<Prompt> turnPrompts(const World& world)
{
    QList<Prompt> prompts = stepPrompts(world);
    if (world.asksTokensLate && !world.invasion && world.box.regions.size() < mostRegions)
        prompts << newRegionPrompt(world);
    const Text force = Text::join({forceText(world.force), world.force.card.powers()}, " · ");
    for (Prompt& prompt : prompts) {
        prompt.player = world.player;
        if (prompt.id != u"score" && !force.isEmpty())
            prompt.notes.prepend(force);
    }
    return prompts;
}

} // namespace tableside::history
