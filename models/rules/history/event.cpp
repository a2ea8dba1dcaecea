#include "rules/history/event.h"

#include "rules/history/supply.h"
#include "rules/history/turn.h"

namespace tableside::history {
namespace {

// A name alone plays the remembered card. With what it does, the card is remembered.
Event playedEvent(World& world, Event card, Referee& referee)
{
    const std::optional<Event> known = world.box.event(card.name);
    if (known && card.effects().isEmpty()) {
        card = *known;
    } else if (known) {
        card.epoch = card.isKingdom && !known->isKingdom ? card.epoch : known->epoch;
        card.town = card.town ? card.town : known->town;
    }
    if (card.isKingdom && card.epoch != world.epoch)
        referee.breach(Text::tr("A kingdom must be played in its own epoch."));
    card.epoch = std::min(card.epoch, world.epoch);
    if (!card.name.isEmpty())
        world.box.learnEvent(card);
    return card;
}

void playKingdom(World& world, const Event& event, Referee& referee)
{
    if (world.force.isKingdom)
        throw Refusal(Text::tr("A kingdom is being played already."));
    if (world.phase != Phase::Found)
        referee.breach(Text::tr("A kingdom is played before the empire is founded."));
    if (std::exchange(world.ownRealm().hasPlayedKingdom, true))
        referee.breach(Text::tr("A player has at most one kingdom in an epoch."));
    const Empire card{.name = event.name,
                      .armies = event.armies > 0 ? std::optional(event.armies) : std::nullopt,
                      .town = event.town,
                      .siegeTokens = event.siegeTokens};
    const Force kingdom = startingForce(world, card, world.force.armiesLeft.value_or(0), referee);
    world.waitingEmpire = std::exchange(world.force, kingdom);
    world.waitingPhase = std::exchange(world.phase, Phase::Found);
    world.force.isKingdom = true;
    world.force.bonus = event.bonus;
    world.invasion.reset();
}

void playBoost(World& world, const Event& event, Referee& referee)
{
    if (world.force.isKingdom)
        referee.breach(Text::tr("A kingdom takes no boosts."));
    world.force.bonus += event.bonus;
    world.force.siegeTokens += event.siegeTokens;
    if (world.force.armiesLeft)
        *world.force.armiesLeft += event.armies;
    // With armies in hand again, the empire goes on expanding.
    if (event.armies > 0 && world.phase == Phase::Build)
        world.phase = Phase::Expand;
}

bool mayPlay(const World& world, const Event& event)
{
    const Realm& realm = world.ownRealm();
    if (!world.isInTurn() || world.force.isKingdom || realm.eventsPlayed >= world.epoch)
        return false;
    return event.isKingdom ? event.epoch == world.epoch && world.phase == Phase::Found && !realm.hasPlayedKingdom
                           : event.epoch <= world.epoch;
}

} // namespace

void PlayEvent::apply(World& world, Referee& referee) const
{
    requireTurn(world, *this, referee);
    if (world.invasion)
        referee.breach(Text::tr("No event is played during a battle."));
    if (++world.ownRealm().eventsPlayed > world.epoch)
        referee.breach(
            Text::tr("A player drafts one event an epoch, and %1 has played them all.").with(world.playerName()));
    const Event event = playedEvent(world, card, referee);
    (event.isKingdom ? playKingdom : playBoost)(world, event, referee);
    const Text unnamed = event.isKingdom ? Text::tr("a kingdom") : Text::tr("an event");
    referee.say(
        Text::tr("%1 plays %2").with(world.playerName(), event.name.isEmpty() ? unnamed : Text::fromData(event.name)));
}

// It offers every known card that could be played, and so says nothing of the one that is held.
Prompt eventPrompt(const World& world)
{
    Prompt prompt = formOf(PlayEvent{world});
    prompt.text = Text::tr("Which event do you play?");
    prompt.reminder = Text::tr("A boost has a + and can be kept for later. A kingdom is played in its own epoch, "
                               "before the empire, and scored with it.");
    for (const Event& event : world.box.events) {
        if (mayPlay(world, event))
            prompt.offer(Text::fromData(event.name), event.effects(),
                         PlayEvent{world, {}, {EventContext{world.epoch}, event.name}});
    }
    return prompt;
}

bool mayPlayKingdom(const World& world)
{
    return mayPlay(world, {EventContext{world.epoch}, {}, world.epoch, true});
}

Prompt kingdomPrompt(const World& world)
{
    Prompt prompt = eventPrompt(world);
    prompt.id = "kingdom";
    prompt.title = Text::tr("Kingdom");
    prompt.text = Text::tr("Which kingdom do you play?");
    prompt.choices.removeIf([&](const Choice& choice) {
        const std::optional<Event> card = world.box.event(choice.entry["name"].toString());
        return !card || !card->isKingdom;
    });
    prompt.fields.removeIf([](const Field& field) { return field.kind == Field::Kind::Flag; });
    prompt.entry = merged(prompt.entry, {{"kingdom", true}});
    prompt.offer(Text::tr("A kingdom"), Text::tr("without noting its card"), prompt.entry);
    return prompt;
}

} // namespace tableside::history
