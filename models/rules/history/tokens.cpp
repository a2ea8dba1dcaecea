#include "rules/history/tokens.h"

#include "rules/core/spelling.h"
#include "rules/history/epoch.h"
#include "rules/history/score.h"

namespace tableside::history {
namespace {

void renameRegion(Box& box, int region, const QString& name)
{
    for (int other = 0; other < box.regions.size(); ++other) {
        if (other != region && !name.isEmpty() && nameKey(box.regions[other].name) == nameKey(name))
            throw Refusal(Text::tr("Region %1 has that name already.").with(other + 1));
    }
    box.regions[region].name = name;
}

} // namespace

std::optional<Token> tokenOf(const World& world, int region)
{
    const QMap<int, Token> tokens = world.box.regions.value(region).tokens;
    for (int epoch = world.epoch; epoch >= (world.settings.tokensCarryOver ? 1 : world.epoch); --epoch) {
        if (tokens.contains(epoch))
            return tokens[epoch];
    }
    return std::nullopt;
}

bool hasAnyToken(const World& world)
{
    for (int region = 0; region < world.box.regions.size(); ++region) {
        if (tokenOf(world, region))
            return true;
    }
    return false;
}

void SetRegion::apply(World& world, Referee& referee) const
{
    QMap<int, Token>& tokens = world.box.ensureRegion(region).tokens;
    const Token known = tokens.take(world.epoch);
    const Token token{presence.value_or(known[0]), dominance.value_or(known[1]), supremacy.value_or(known[2])};
    if (token != Token{})
        tokens[world.epoch] = token;
    const bool isOnlyNamed = !presence && !dominance && !supremacy;
    if (QList<int>& without = world.box.regions[region].epochsWithout; !isOnlyNamed) {
        without.removeAll(world.epoch);
        if (token == Token{} && world.asksTokensLate)
            without << world.epoch;
    }
    if (name)
        renameRegion(world.box, region, *name);
    if (isOnlyNamed && world.asksTokensLate)
        return referee.say(Text::tr("%1 is on the board").with(world.box.regionName(region)));
    // Mending another region out of turn must not skip the ones in between.
    if (region == world.nextRegion)
        ++world.nextRegion;
    referee.say(Text::tr("%1: %2").with(world.box.regionName(region), tokenText(token)));
}

void closeTokens(World& world, Referee& referee)
{
    const auto hasToken = [&](const Region& region) { return region.tokens.contains(world.epoch); };
    if (std::ranges::any_of(world.box.regions, hasToken) && !world.box.epochsDone.contains(world.epoch))
        world.box.epochsDone << world.epoch;
    referee.say(Text::tr("The region tokens are placed"));
    world.phase = Phase::Draft;
}

QList<Option> newRegions(const World& world)
{
    return filtered(suggestedRegions(),
                    [&](const Option& name) { return !firstNamed(world.box.regions, name.value.toString()); });
}

std::optional<int> regionToAskAbout(const World& world)
{
    if (!world.asksTokensLate || world.box.epochsDone.contains(world.epoch))
        return std::nullopt;
    for (int index = 0; index < world.box.regions.size(); ++index) {
        const Region& region = world.box.regions[index];
        if (!region.tokens.contains(world.epoch) && !region.epochsWithout.contains(world.epoch) &&
            levelOf(world, world.player, index) != Level::None)
            return index;
    }
    return std::nullopt;
}

Prompt tokenPrompt(const World& world, int region)
{
    const QMap<int, Token> tokens = world.box.regions.value(region).tokens;
    const Token before = tokens.value(world.epoch, tokens.value(world.epoch - 1));
    Prompt prompt{.id = "token",
                  .title = Text::tr("Score"),
                  .text = Text::tr("What does the token of %1 show in this epoch?").with(world.box.regionName(region)),
                  .reminder = Text::tr("Read the three numbers from your tokens. They are remembered for later plays. "
                                       "The buttons are only guesses."),
                  .likely = noneLikely};
    QList<Field>& fields =
        ask(prompt, SetRegion{world, region}, &SetRegion::presence, &SetRegion::dominance, &SetRegion::supremacy);
    for (int level = 0; level < 3; ++level)
        fields[level].initial = before[level];
    QList<Token> guesses;
    for (int base = 0; base <= 4; ++base)
        guesses << Token{base, 2 * base, 3 * base};
    if (!guesses.contains(before))
        guesses << before;
    for (int key = 0; key < guesses.size(); ++key)
        prompt.offer(key == 0 ? Text::tr("No token") : tokenText(guesses[key]),
                     key > 0 && guesses[key] == before ? Text::tr("as before") : Text(),
                     SetRegion{world, region, guesses[key][0], guesses[key][1], guesses[key][2]}, key);
    prompt.advancing = int(guesses.indexOf(before));
    return prompt;
}

Prompt regionsPrompt(const World& world)
{
    const int index = std::min(world.nextRegion, mostRegions - 1);
    const bool isKnown = world.nextRegion < world.box.regions.size();
    Prompt prompt = tokenPrompt(world, index);
    prompt.id = "regions";
    prompt.title = Text::tr("Region tokens");
    prompt.fields.prepend(
        fieldsOf(SetRegion{world}, &SetRegion::name).takeFirst().startingOn(world.box.regions.value(index).name));
    prompt.choices.prepend({.label = Text::tr("That is all"),
                            .result = Text::tr("no more tokens"),
                            .entry = entryOf(Next{world}),
                            .sendsFormFirst = true});
    // Enter must not end the step while a known region has not been asked about.
    prompt.likely = isKnown ? prompt.advancing.value_or(0) + 1 : 0;
    prompt.advancing = 0;
    if (!isKnown)
        prompt.notes << Text::tr("Take the regions in any order. A name keeps them apart in later epochs and plays.");
    return prompt;
}

Prompt newRegionPrompt(const World& world)
{
    const int region = int(world.box.regions.size());
    Prompt prompt{.id = "new-region",
                  .title = Text::tr("Another region"),
                  .text = Text::tr("What is the region called?"),
                  .reminder = aboutSuggestions(),
                  .likely = noneLikely};
    ask(prompt, SetRegion{world, region}, &SetRegion::name).front().options.clear();
    for (const Option& name : newRegions(world))
        prompt.offer(name.label, {}, SetRegion{world, region, {}, {}, {}, name.value.toString()});
    prompt.offer(Text::tr("No name"), world.box.regionName(region), SetRegion{world, region});
    return prompt;
}

} // namespace tableside::history
