#include "rules/core/spelling.h"
#include "rules/history/phases.h"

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

void applyEmpire(World& world, const Reader& entry, Referee& referee)
{
    const QString name = entry["name"].toString(Players::longestName);
    const int epoch = entry["epoch"].toInt(1, lastEpoch, world.epoch);
    if (entry["forget"].toBool(false))
        return forgetCard(world.box.empires, name, epoch, referee);
    referee.say(
        Text::tr("The card of %1 is noted").with(Text::fromData(world.box.learnEmpire(name, epoch, entry).name)));
}

void applyEventCard(World& world, const Reader& entry, Referee& referee)
{
    const Event card = Event::read(entry, world.epoch);
    if (entry["forget"].toBool(false))
        return forgetCard(world.box.events, card.name, std::nullopt, referee);
    world.box.learnEvent(card);
    referee.say(Text::tr("The card of %1 is noted").with(Text::fromData(card.name)));
}

void applyTrack(World& world, const Reader& entry, Referee& referee)
{
    world.box.learnTrack(entry["bonuses"]);
    referee.say(Text::tr("The siege track is noted"));
}

QList<Field> claimFields()
{
    return {Field::number("armies", Text::tr("Armies on the card"), 0, 40, 0),
            Field::number("place", Text::tr("Place in the call"), 0, empiresAnEpoch, 0)};
}

QList<Field> eventFields()
{
    return {Field::flag("kingdom", Text::tr("It is a kingdom")),
            Field::number("armies", Text::tr("Armies it brings"), 0, 9, 0),
            Field::number("bonus", Text::tr("Bonus to the die"), 0, 3, 0),
            Field::number("siegeTokens", Text::tr("Siege tokens"), 0, 3, 0)};
}

Prompt trackForm()
{
    QList<Option> bonuses;
    for (int bonus = 1; bonus <= 6; ++bonus)
        bonuses << Option{.value = bonus, .label = Text::signedNumber(bonus), .key = bonus};
    Prompt form =
        entryForm("track", Text::tr("Siege track"),
                  {Field::list("bonuses", Text::tr("Siege track"), Field::choice({}, {}, bonuses), 1, longestTrack)});
    form.text = Text::tr("Tap the bonus of each space on your catapult, in order.");
    return form;
}

QList<Prompt> cardForms(const World& world)
{
    const auto words = [](const char* key, const Text& label) { return Field::words(key, label).optional(); };
    const QList<Field> which{Field::words("name", Text::tr("Name")),
                             Field::number("epoch", Text::tr("Epoch"), 1, lastEpoch, world.epoch)};
    const Field town = townField("town", Text::tr("It starts with")).orNone(Text::tr("Not known"));
    const Field forget = Field::flag("forget", Text::tr("Forget this card")).optional();
    return {
        entryForm("empire", Text::tr("An empire’s card"),
                  which + claimFields() +
                      QList{town, words("start", Text::tr("Start land")),
                            words("fleet", Text::tr("Fleets and caravans")), words("power", Text::tr("Power")),
                            Field::number("siegeTokens", Text::tr("Siege tokens"), 0, 6, 0),
                            Field::number("resourcesAMonument", Text::tr("Resources per monument"), 1, 3, 2), forget}),
        entryForm("event-card", Text::tr("An event’s card"), which + eventFields() + QList{town, forget}), trackForm()};
}

Text boxSummary(const Box& box)
{
    if (box.toJson() == Box::read(Reader({})).toJson())
        return Text::tr("Tableside asks for card and token values from your box when it first needs them, and "
                        "remembers them.");
    return Text::tr("Known from the box: the region tokens of %1 of %2 epochs, and %3 of %4 empires.")
        .with(int(box.epochsDone.size()), lastEpoch, int(box.empires.size()), lastEpoch * empiresAnEpoch);
}

} // namespace tableside::history
