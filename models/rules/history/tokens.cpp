#include "rules/history/tokens.h"

#include "rules/core/spelling.h"
#include "rules/history/epoch.h"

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
    QMap<int, Token>& tokens = world.box.reach(region).tokens;
    const Token known = tokens.take(world.epoch);
    const Token token{presence.value_or(known[0]), dominance.value_or(known[1]), supremacy.value_or(known[2])};
    if (token != Token{})
        tokens[world.epoch] = token;
    if (name)
        renameRegion(world.box, region, *name);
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

Prompt regionsPrompt(const World& world)
{
    const int index = std::min(world.nextRegion, mostRegions - 1);
    const Region region = world.box.regions.value(index);
    const Token before = region.tokens.value(world.epoch, region.tokens.value(world.epoch - 1));
    Prompt prompt{.id = "regions",
                  .title = Text::tr("Region tokens"),
                  .text = Text::tr("What does the token of %1 show in this epoch?").with(world.box.regionName(index)),
                  .reminder = Text::tr("Read the three numbers from your tokens. They are remembered for later plays. "
                                       "The buttons are only guesses."),
                  .choices = {{Text::tr("That is all"), Text::tr("no more tokens"), entryOf(Next{world})}},
                  .advancing = 0};
    QList<Field>& fields = ask(prompt, SetRegion{world, index}, &SetRegion::name, &SetRegion::presence,
                               &SetRegion::dominance, &SetRegion::supremacy);
    fields.front().initial = region.name;
    for (int level = 0; level < 3; ++level)
        fields[level + 1].initial = before[level];
    if (world.nextRegion >= world.box.regions.size())
        prompt.notes << Text::tr("Take the regions in any order. A name keeps them apart in later epochs and plays.");
    QList<Token> guesses;
    for (int base = 0; base <= 4; ++base)
        guesses << Token{base, 2 * base, 3 * base};
    if (!guesses.contains(before))
        guesses << before;
    for (int key = 0; key < guesses.size(); ++key) {
        // Enter must not end the step while a known region has not been asked about.
        const bool isLikely = guesses[key] == before && world.nextRegion < world.box.regions.size();
        if (isLikely)
            prompt.likely = int(prompt.choices.size());
        prompt.offer(key == 0 ? Text::tr("No token") : tokenText(guesses[key]),
                     isLikely ? Text::tr("as before") : Text(),
                     SetRegion{world, index, guesses[key][0], guesses[key][1], guesses[key][2]}, key);
    }
    return prompt;
}

} // namespace tableside::history
