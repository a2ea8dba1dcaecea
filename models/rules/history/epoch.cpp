#include "rules/history/epoch.h"

#include "rules/core/spelling.h"
#include "rules/core/turn_rules.h"
#include "rules/history/supply.h"
#include "rules/history/tokens.h"
#include "rules/history/turn.h"

namespace tableside::history {
namespace {

// The empire being called, if the next place in the order is known.
std::optional<Empire> calledEmpire(const World& world)
{
    const QList<Empire> empires = world.box.empiresOf(world.epoch);
    const Empire* next = firstWith(empires, world.called + 1, &Empire::place);
    return next ? std::optional(*next) : std::nullopt;
}

Seats waiting(const World& world)
{
    return filtered(world.players.seats(), [&](Seat seat) { return !world.realms[seat].hasPlayed; });
}

bool maySkip(const World& world)
{
    return calledEmpire(world) && empiresAnEpoch - world.called > waiting(world).size();
}

std::optional<Seat> ownerOf(const World& world, const Empire& card)
{
    const auto owner = std::ranges::find(world.realms, card.name, &Realm::empire);
    return card.name.isEmpty() || owner == world.realms.end() ? std::nullopt
                                                              : std::optional(Seat(owner - world.realms.begin()));
}

bool isPassed(const World& world, const Empire& card)
{
    return card.place > 0 && card.place <= world.called;
}

void checkClaim(const World& world, Seat player, const Empire& card, Referee& referee)
{
    if (world.isInTurn())
        referee.breach(Text::tr("%1’s turn is not scored yet.").with(world.playerName()));
    if (const std::optional<Seat> owner = ownerOf(world, card))
        referee.breach(Text::tr("%1 has already claimed %2.").with(world.name(*owner), Text::fromData(card.name)));
    else if (isPassed(world, card))
        referee.breach(Text::tr("The call has already passed %1.")
                           .with(card.name.isEmpty() ? Text(card.place) : Text::fromData(card.name)));
    if (world.realms[player].hasPlayed)
        referee.breach(Text::tr("%1 has had a turn in this epoch.").with(world.name(player)));
}

Empire claimedCard(World& world, const Claim& entry)
{
    const QString name = entry.empire.value_or(entry.known.value_or(calledEmpire(world).value_or(Empire()).name));
    if (!nameKey(name).isEmpty())
        return world.box.learnEmpire(name, world.epoch, entry.card);
    Empire unnamed;
    unnamed.update(entry.card);
    return unnamed;
}

void skipEmpire(World& world, Referee& referee)
{
    const std::optional<Empire> called = calledEmpire(world);
    if (!called)
        throw Refusal(Text::tr("No empire is being called."));
    if (!maySkip(world))
        referee.breach(Text::tr("Every empire that is left must have an owner."));
    referee.say(Text::tr("Nobody has %1").with(Text::fromData(called->name)));
    ++world.called;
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
    world.phase = world.asksTokensLate || world.box.epochsDone.contains(world.epoch) ? Phase::Draft : Phase::Regions;
    world.nextRegion = world.called = 0;
    world.invasion.reset();
    for (Realm& realm : world.realms) {
        realm.empire.clear();
        realm.hasPlayed = realm.hasPlayedKingdom = false;
    }
}

void endTurn(World& world)
{
    world.ownRealm().hasPlayed = true;
    if (!waiting(world).isEmpty()) {
        world.phase = Phase::Call;
    } else if (world.epoch == lastEpoch) {
        world.phase = Phase::Finished;
    } else {
        ++world.epoch;
        beginEpoch(world);
    }
}

void Next::apply(World& world, Referee& referee) const
{
    switch (world.phase) {
    case Phase::Regions:
        return closeTokens(world, referee);
    case Phase::Draft:
        world.phase = Phase::Call;
        return referee.say(Text::tr("The draft is done"));
    case Phase::Call:
        return skipEmpire(world, referee);
    case Phase::Expand:
        return stopExpanding(world, referee);
    default:
        throw Refusal(Text::tr("This step needs an answer of its own."));
    }
}

void Claim::apply(World& world, Referee& referee) const
{
    if (world.phase == Phase::Finished)
        throw Refusal(gameIsOver());
    const Empire claimed = claimedCard(world, *this);
    checkClaim(world, player, claimed, referee);
    world.called = std::max(world.called, claimed.place);
    world.player = player;
    world.realms[player].empire = claimed.name;
    world.force = startingForce(world, claimed, 0, referee);
    world.waitingEmpire.reset();
    world.invasion.reset();
    world.emptied.reset();
    world.trackSpaces = world.marauded = 0;
    world.phase = world.isScoreOnly ? Phase::Score : Phase::Found;
    referee.say((claimed.name.isEmpty() ? Text::tr("%1 takes a turn") : Text::tr("%1 plays %2"))
                    .with(world.name(player), Text::fromData(claimed.name)));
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
        .choices = {{Text::tr("Everyone has both cards"), {}, entryOf(Next{world})}},
        .entry = entryOf(Next{world})};
    for (int place = 0; place < order.size(); ++place)
        prompt.statement.rows << Statement::Row{order[place],
                                                {world.name(order[place]), place + 1, int(order.size()) - place}};
    if (world.nextRegion == 0 && world.box.epochsDone.contains(world.epoch))
        prompt.notes << Text::tr("First place this epoch’s region tokens. The Board tab has their remembered values.");
    else if (world.asksTokensLate)
        prompt.notes << Text::tr("First place this epoch’s region tokens.");
    if (!hasAnyToken(world) && !world.asksTokensLate)
        prompt.notes << Text::tr("No region has a token yet. Undo, or tap a region on the Board tab to give it one.");
    if (order.size() % 2 == 1)
        prompt.notes << Text::tr("%1 gets both piles together, and chooses which to look at first.")
                            .with(world.name(order[order.size() / 2]));
    return prompt;
}

QList<Option> knownEmpires(const World& world)
{
    QList<Option> options;
    for (const Empire& card : world.box.empiresOf(world.epoch)) {
        if (!isPassed(world, card) && !ownerOf(world, card))
            options << Option{card.name, Text::fromData(card.name)};
    }
    return options;
}

QList<Option> newEmpires(const World& world)
{
    const QList<Empire> known = world.box.empiresOf(world.epoch);
    return filtered(suggestedEmpires(world.epoch),
                    [&](const Option& name) { return !firstNamed(known, name.value.toString()); });
}

// Nothing here may depend on who holds which card: the app is never told until the owner claims it.
Prompt callPrompt(const World& world)
{
    std::optional<Empire> called = calledEmpire(world);
    // A card's place can be noted after it was played, and then it is not called again.
    const bool isPlayed = called && ownerOf(world, *called);
    if (isPlayed)
        called.reset();
    Prompt prompt{.id = "call",
                  .title = called ? Text::fromData(called->name) : Text::tr("The call"),
                  .text = called ? Text::tr("Who has this empire?")
                                 : Text::tr("Call the empires from the card back. Who is next?"),
                  .reminder = called ? Text::tr("An empire that nobody has is skipped.")
                                     : Text::tr("A tap on the name is enough. Fill in the card first, and it is "
                                                "remembered; 0 means not known.")};
    if (called)
        ask(prompt, Claim{world}, &Claim::player);
    else
        ask(prompt, Claim{world}, &Claim::player, &Claim::known, &Claim::empire, &Claim::card);
    prompt.fields.front().offerOnly([&](const Option& player) { return !world.realms[*player.seat].hasPlayed; });
    prompt.fields.front().initial = prompt.fields.front().options.value(0).value;
    // A claim that leaves the name out is for the empire being called, and one with an empty name is not.
    const std::optional<QString> empire = isPlayed ? std::optional(QString("")) : std::nullopt;
    for (const Seat seat : waiting(world))
        prompt.offer(world.name(seat), {}, Claim{world, seat, {}, empire}, seat + 1);
    if (maySkip(world)) {
        prompt.likely = int(prompt.choices.size());
        prompt.advancing = 0;
        prompt.choices << Choice{
            .label = Text::tr("Nobody"), .entry = entryOf(Next{world}), .key = endKey, .isForHost = true};
    }
    if (called)
        prompt.notes << Text::tr("Empire %1 of %2 in the call.").with(called->place, empiresAnEpoch);
    else if (!newEmpires(world).isEmpty())
        prompt.notes << aboutSuggestions();

    return prompt;
}

} // namespace tableside::history
