#include "rules/core/spelling.h"
#include "rules/history/phases.h"

namespace tableside::history {
namespace {

Text tokenText(const Token& token)
{
    return Text::join({token[0], token[1], token[2]}, " / ");
}

// The empire being called, if the whole calling order is known.
std::optional<Empire> calledEmpire(const World& world)
{
    const QList<Empire> empires = world.box.empiresOf(world.epoch);
    const bool isKnown = empires.size() == empiresAnEpoch && empires.front().place > 0;
    return isKnown && world.called < empires.size() ? std::optional(empires[world.called]) : std::nullopt;
}

Seats waiting(const World& world)
{
    Seats seats = lowestFirst(world);
    seats.removeIf([&](Seat seat) { return world.realms[seat].hasPlayed; });
    return seats;
}

bool maySkip(const World& world)
{
    return calledEmpire(world) && empiresAnEpoch - world.called > waiting(world).size();
}

void checkClaim(const World& world, Seat player, const Empire& card, Referee& referee)
{
    for (const Seat seat : world.players.seats()) {
        if (!card.name.isEmpty() && world.realms[seat].empire == card.name)
            referee.breach(Text::tr("%1 has already claimed %2.").with(world.name(seat), card.name));
    }
    if (world.realms[player].hasPlayed)
        referee.breach(Text::tr("%1 has had a turn in this epoch.").with(world.name(player)));
    if (card.place > 0 && card.place <= world.called)
        referee.breach(Text::tr("The call has already passed %1.").with(card.name));
}

} // namespace

Seats lowestFirst(const World& world)
{
    Seats seats = world.players.seats();
    std::ranges::stable_sort(seats, {}, [&](Seat seat) { return world.realms[seat].score; });
    return seats;
}

void beginEpoch(World& world)
{
    world.phase = world.box.epochsDone.contains(world.epoch) ? Phase::Draft : Phase::Regions;
    world.nextRegion = world.called = 0;
    world.invasion.reset();
    for (Realm& realm : world.realms) {
        realm.empire.clear();
        realm.hasPlayed = realm.hasPlayedKingdom = false;
    }
}

void applyRegion(World& world, const Reader& entry, Referee& referee)
{
    const int index = entry["region"].toInt(1, std::min(mostRegions, int(world.box.regions.size()) + 1)) - 1;
    world.box.regions.resize(std::max(world.box.regions.size(), qsizetype(index) + 1));
    Region& region = world.box.regions[index];
    if (const Value name = entry["name"])
        region.name = name.toString(Players::longestName).simplified();
    const Token token{entry["presence"].toInt(0, 99, 0), entry["dominance"].toInt(0, 99, 0),
                      entry["supremacy"].toInt(0, 99, 0)};
    region.tokens.remove(world.epoch);
    if (token != Token{})
        region.tokens[world.epoch] = token;
    world.nextRegion = std::max(world.nextRegion, index + 1);
    referee.say(Text::tr("%1: %2").with(world.box.regionName(index),
                                        token == Token{} ? Text::tr("no token") : tokenText(token)));
}

void applyEmpire(World& world, const Reader& entry, Referee& referee)
{
    Empire& card = world.box.empire(entry["name"].toString(Players::longestName), world.epoch);
    card.update(entry);
    referee.say(Text::tr("The card of %1 is noted").with(card.name));
}

void applyNext(World& world, const Reader& /*entry*/, Referee& referee)
{
    if (world.phase == Phase::Regions) {
        const auto hasToken = [&](const Region& region) { return region.tokens.contains(world.epoch); };
        if (std::ranges::any_of(world.box.regions, hasToken) && !world.box.epochsDone.contains(world.epoch))
            world.box.epochsDone << world.epoch;
        referee.say(Text::tr("The region tokens are placed"));
    } else if (world.phase == Phase::Call) {
        if (!calledEmpire(world))
            throw Refusal(Text::tr("No empire is being called."));
        if (!maySkip(world))
            referee.breach(Text::tr("Every empire that is left must have an owner."));
        referee.say(Text::tr("Nobody has %1").with(calledEmpire(world)->name));
        ++world.called;
        return;
    } else if (world.phase == Phase::Draft || (world.phase == Phase::Expand && !world.invasion)) {
        referee.say(world.phase == Phase::Draft ? Text::tr("The draft is done")
                                                : Text::tr("%1 stops expanding").with(world.name(world.player)));
    } else {
        throw Refusal(Text::tr("This step needs an answer of its own."));
    }
    world.phase = Phase(int(world.phase) + 1);
    if (world.phase == Phase::Build && world.force.isKingdom && !world.settings.kingdomsBuild) {
        world.force = *std::exchange(world.waitingEmpire, {});
        world.phase = Phase::Found;
    }
}

void applyClaim(World& world, const Reader& entry, Referee& referee)
{
    const Seat player = world.players.seatOf(entry["player"]);
    if (world.phase > Phase::Call)
        throw Refusal(world.isInTurn() ? Text::tr("%1’s turn is not scored yet.").with(world.name(world.player))
                                       : Text::tr("The game is over."));
    const Value named = entry["empire"];
    const QString name = named ? named.toString(Players::longestName) : calledEmpire(world).value_or(Empire()).name;
    Empire unnamed;
    Empire& card = nameKey(name).isEmpty() ? unnamed : world.box.empire(name, world.epoch);
    card.update(entry);
    checkClaim(world, player, card, referee);
    world.called = std::max(world.called, card.place);
    world.player = player;
    world.realms[player].empire = card.name;
    world.force = muster(world, card);
    world.waitingEmpire.reset();
    world.emptied.reset();
    world.trackSpaces = world.marauded = 0;
    world.phase = Phase::Found;
    referee.say((card.name.isEmpty() ? Text::tr("%1 takes a turn") : Text::tr("%1 plays %2"))
                    .with(world.name(player), card.name));
}

QList<Field> tokenFields(const World& world, int region)
{
    const Token token = world.box.regions.value(region).tokens.value(world.epoch);
    return {Field::words("name", Text::tr("Name")).startingOn(world.box.regions.value(region).name).optional(),
            Field::number("presence", nameOf(Level::Presence), 0, 99, token[0]),
            Field::number("dominance", nameOf(Level::Dominance), 0, 99, token[1]),
            Field::number("supremacy", nameOf(Level::Supremacy), 0, 99, token[2])};
}

Prompt regionsPrompt(const World& world)
{
    const int region = std::min(world.nextRegion, mostRegions - 1);
    Prompt prompt{.id = "regions",
                  .title = Text::tr("Region tokens"),
                  .text = Text::tr("What does the token of %1 show in this epoch?").with(world.box.regionName(region)),
                  .reminder = Text::tr("Read the three numbers from your tokens. They are remembered for later plays. "
                                       "The buttons are only guesses."),
                  .choices = {{Text::tr("That is all"), Text::tr("no more tokens"), {{"type", "next"}}}},
                  .entry = {{"type", "region"}, {"region", region + 1}},
                  .fields = tokenFields(world, region)};
    for (int base = 0; base <= 4; ++base)
        prompt.choices << Choice{
            base == 0 ? Text::tr("No token") : tokenText({base, 2 * base, 3 * base}),
            {},
            merged(prompt.entry, {{"presence", base}, {"dominance", 2 * base}, {"supremacy", 3 * base}}),
            base};
    return prompt;
}

Prompt draftPrompt(const World& world)
{
    const Seats order = lowestFirst(world);
    Prompt prompt{
        .id = "draft",
        .title = Text::tr("Draft"),
        .text = world.isClassicDraft ? Text::tr("In this order, draw a card and give it to anyone who has none.")
                                     : Text::tr("In this order, look through the pile and keep one card."),
        .reminder = Text::tr(
            "Both piles travel at once. Keep your picks secret: the owner claims each empire when it is called."),
        .statement = {{Text::tr("Player"), Text::tr("Empire pick"), Text::tr("Event pick")}},
        .choices = {{Text::tr("Everyone has both cards"), {}, {{"type", "next"}}}},
        .entry = {{"type", "next"}}};
    for (int place = 0; place < order.size(); ++place)
        prompt.statement.rows << Statement::Row{order[place],
                                                {world.name(order[place]), place + 1, int(order.size()) - place}};
    if (order.size() % 2 == 1)
        prompt.notes << Text::tr("%1 gets both piles together, and chooses which to look at first.")
                            .with(world.name(order[order.size() / 2]));
    return prompt;
}

QList<Field> empireFields(const Empire& known)
{
    return {Field::number("armies", Text::tr("Armies on the card"), 0, 40, known.armies.value_or(0)),
            Field::number("place", Text::tr("Place in the call"), 0, empiresAnEpoch, known.place)};
}

Prompt callPrompt(const World& world)
{
    const std::optional<Empire> called = calledEmpire(world);
    Prompt prompt{.id = "call",
                  .title = called ? Text(called->name) : Text::tr("The call"),
                  .text = called ? Text::tr("Who has this empire?")
                                 : Text::tr("Call the empires from the card back. Who is next?"),
                  .reminder = called ? Text::tr("An empire that nobody has is skipped.")
                                     : Text::tr("A tap on the name is enough. Fill in the card as well, and it is "
                                                "remembered; 0 means not known."),
                  .entry = {{"type", "claim"}},
                  .fields = {Field::player("player", Text::tr("Player"), world.players, waiting(world))}};
    for (const Seat seat : waiting(world))
        prompt.choices << Choice{world.name(seat), {}, {{"type", "claim"}, {"player", world.name(seat)}}, seat + 1};
    if (maySkip(world))
        prompt.choices << Choice{Text::tr("Nobody"), {}, {{"type", "next"}}, 0};
    if (called)
        return prompt;
    prompt.fields << Field::words("empire", Text::tr("Empire")).optional() << empireFields({});
    Texts known;
    for (const Empire& empire : world.box.empiresOf(world.epoch))
        known << empire.name;
    if (!known.isEmpty())
        prompt.notes << Text::tr("Known by name: %1.").with(Text::join(known));
    return prompt;
}

} // namespace tableside::history
