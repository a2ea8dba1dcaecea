#include "rules/history/cards.h"

#include "rules/core/spelling.h"

namespace tableside::history {
namespace {

template <typename Card>
void forgetCard(QList<Card>& cards, const QString& name, std::optional<int> epoch, Referee& referee)
{
    const auto isMeant = [&](const Card& card) {
        return nameKey(card.name) == nameKey(name) && card.epoch == epoch.value_or(card.epoch);
    };
    if (cards.removeIf(isMeant) == 0)
        throw Refusal(Text::tr("No card named %1 is known.").with(excerpt(name)));
    referee.say(Text::tr("The card of %1 is forgotten").with(Text::fromData(name)));
}

} // namespace

void NoteEmpire::apply(World& world, Referee& referee) const
{
    if (forgets)
        return forgetCard(world.box.empires, name, epoch, referee);
    referee.say(
        Text::tr("The card of %1 is noted").with(Text::fromData(world.box.learnEmpire(name, epoch, card).name)));
}

void NoteEvent::apply(World& world, Referee& referee) const
{
    if (forgets)
        return forgetCard(world.box.events, card.name, std::nullopt, referee);
    world.box.learnEvent(card);
    referee.say(Text::tr("The card of %1 is noted").with(Text::fromData(card.name)));
}

void NoteTrack::apply(World& world, Referee& referee) const
{
    world.box.siegeTrack = bonuses;
    referee.say(Text::tr("The siege track is noted"));
}

Text boxSummary(const Box& box)
{
    if (BoxValues::write(box) == BoxValues::write({}))
        return Text::tr("Tableside asks for card and token values from your box when it first needs them, and "
                        "remembers them.");
    return Text::tr("Known from the box: the region tokens of %1 of %2 epochs, and %3 of %4 empires.")
        .with(int(box.epochsDone.size()), lastEpoch, int(box.empires.size()), lastEpoch * empiresAnEpoch);
}

} // namespace tableside::history
