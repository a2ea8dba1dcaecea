#include "rules/history/box.h"

#include "rules/core/spelling.h"

namespace tableside::history {
namespace {

constexpr int mostCards = 200;

QList<Empire> firstEpoch()
{
    const QString desert = QT_TRANSLATE_NOOP("data", "Empty Quarter");
    const QString sea = QT_TRANSLATE_NOOP("data", "Mediterranean Sea");
    const QString forts = QT_TRANSLATE_NOOP("data", "Forts by resource icon: see the card");
    const QString plus = QT_TRANSLATE_NOOP("data", "A + beside its armies: see the card");
    return {
        {QT_TRANSLATE_NOOP("data", "Sumerians"), 1, 1, 3, {}, QT_TRANSLATE_NOOP("data", "Tigris"), desert},
        {QT_TRANSLATE_NOOP("data", "Egyptians"), 1, 2, 4, {}, QT_TRANSLATE_NOOP("data", "Nile"), {}, {}, 0, 1},
        {QT_TRANSLATE_NOOP("data", "Minoans"), 1, 3, 3, {}, QT_TRANSLATE_NOOP("data", "Crete"), sea},
        {QT_TRANSLATE_NOOP("data", "Hittites"), 1, 4, 4, {}, QT_TRANSLATE_NOOP("data", "Anatolia")},
        {QT_TRANSLATE_NOOP("data", "Assyrians"), 1, 5, 6, {}, QT_TRANSLATE_NOOP("data", "Mesopotamia"), desert, forts},
        {QT_TRANSLATE_NOOP("data", "Zhou Dynasty"), 1, 6, 4, {}, QT_TRANSLATE_NOOP("data", "Yangtze")},
        {QT_TRANSLATE_NOOP("data", "Vedics"), 1, 7, 5, {}, QT_TRANSLATE_NOOP("data", "Hindu Kush"), {}, plus},
        {QT_TRANSLATE_NOOP("data", "Greeks"), 1, 8, 6, {}, QT_TRANSLATE_NOOP("data", "Pindus"), sea, {}, 2}};
}

struct EmpireCard : Fields<> {
    QString name = required(&name, "name", {}, Name());
    int epoch = required(&epoch, "epoch", {}, Number{1, lastEpoch});
    CardDetails details = inlined(&details, true);
};

struct BoxFile : Fields<> {
    QList<Region> regions = defaulted(&regions, "regions", {}, ListOf{ObjectOf<Region>(), mostRegions});
    QList<int> epochsDone = defaulted(&epochsDone, "epochsDone", {}, ListOf{Number{1, lastEpoch}, lastEpoch});
    QList<EmpireCard> empires =
        defaulted(&empires, "empires", {}, ListOf{ObjectOf<EmpireCard>{noContext, Schema::Job::WriteAll}, mostCards});
    QList<Event> events =
        defaulted(&events, "events", {}, ListOf{ObjectOf<Event>{{}, Schema::Job::WriteAll}, mostCards});
    QList<int> siegeTrack = defaulted(&siegeTrack, "siegeTrack", {}, trackBonuses());
};

void requireRoom(const QString& name, qsizetype cards)
{
    if (nameKey(name).isEmpty() || cards >= mostCards)
        throw Refusal(Text::tr("A card needs a name, and a box holds at most %1 of a kind.").with(mostCards));
}

} // namespace

Text nameOf(Level level)
{
    return std::array{Text::tr("None"), Text::tr("Presence"), Text::tr("Dominance"),
                      Text::tr("Supremacy")}[size_t(level)];
}

Text nameOf(Town town)
{
    return std::array{Text::tr("Neither"), Text::tr("City"), Text::tr("Capital")}[size_t(town)];
}

Text tokenText(const Token& token)
{
    return token == Token{} ? Text::tr("no token") : Text::join({token[0], token[1], token[2]}, " / ");
}

Token TokenValues::read(const Value& value) const
{
    const QList<int> three = ListOf::read(value);
    if (three.size() != 3)
        value.refuseAsNot(Text::tr("three numbers: presence, dominance and supremacy"));
    return {three[0], three[1], three[2]};
}

void Empire::update(const CardDetails& given)
{
    place = given.place > 0 ? given.place : place;
    armies = given.armies > 0 ? given.armies : armies;
    town = given.town ? given.town : town;
    start = given.start.isEmpty() ? start : given.start;
    fleet = given.fleet.isEmpty() ? fleet : given.fleet;
    power = given.power.isEmpty() ? power : given.power;
    siegeTokens = given.siegeTokens.value_or(siegeTokens);
    resourcesAMonument = given.resourcesAMonument.value_or(resourcesAMonument);
}

CardDetails Empire::details() const
{
    return {true, armies.value_or(0), place, town, start, fleet, power, siegeTokens, resourcesAMonument};
}

Text Empire::powers() const
{
    return Text::join(
        {resourcesAMonument == 1 ? Text::tr("A monument for every resource") : Text(), Text::fromData(power)}, " · ");
}

Text Event::effects() const
{
    return Text::join({isKingdom ? Text::tr("Kingdom") : Text(),
                       armies > 0 ? Text::tr("%1: %2").with(Text::tr("Armies"), armies) : Text(),
                       siegeTokens > 0 ? Text::tr("%n siege token(s)", "", siegeTokens) : Text(),
                       bonus > 0 ? Text::tr("+%1 in battle").with(bonus) : Text()},
                      " · ");
}

Box::Box()
    : empires(firstEpoch())
    , events{{EventContext(), QT_TRANSLATE_NOOP("data", "Weaponry"), 1, false, 0, 1}}
{
}

ListOf<Picked<Number>> trackBonuses()
{
    QList<Option> bonuses;
    for (int bonus = 1; bonus <= 6; ++bonus)
        bonuses << Option{.value = bonus, .label = Text::signedNumber(bonus), .key = bonus};
    return {{{0, 9}, bonuses}, longestTrack, 1};
}

Box BoxValues::read(const Value& value)
{
    const BoxFile file = ObjectOf<BoxFile>().read(value);
    Box box;
    box.regions = file.regions;
    box.epochsDone = file.epochsDone;
    box.siegeTrack = file.siegeTrack;
    for (const EmpireCard& card : file.empires)
        box.learnEmpire(card.name, card.epoch, card.details);
    for (const Event& card : file.events)
        box.learnEvent(card);
    return box;
}

QJsonValue BoxValues::write(const Box& box)
{
    BoxFile file{{}, box.regions, box.epochsDone, {}, box.events, box.siegeTrack};
    for (const Empire& card : box.empires)
        file.empires << EmpireCard{{}, card.name, card.epoch, card.details()};
    return tableside::write(file);
}

Text Box::regionName(int region) const
{
    const QString name = regions.value(region).name;
    return name.isEmpty() ? Text::tr("Region %1").with(region + 1) : Text::fromData(name);
}

Region& Box::ensureRegion(int region)
{
    if (region >= regions.size())
        regions.resize(region + 1);
    return regions[region];
}

const Empire& Box::learnEmpire(const QString& name, int epoch, const CardDetails& given)
{
    const QString key = nameKey(name);
    auto card = std::ranges::find_if(
        empires, [&](const Empire& each) { return each.epoch == epoch && nameKey(each.name) == key; });
    if (card == empires.end()) {
        requireRoom(name, empires.size());
        // The one later card that a source gives.
        empires << (key == u"britain" ? Empire{name.simplified(), epoch, 0, 12, Town::Capital}
                                      : Empire{name.simplified(), epoch});
        card = empires.end() - 1;
    }
    card->update(given);
    for (Empire& other : empires) {
        if (&other != &*card && other.epoch == epoch && other.place == card->place)
            other.place = 0;
    }
    return *card;
}

QList<Empire> Box::empiresOf(int epoch) const
{
    QList<Empire> own = filtered(empires, [&](const Empire& empire) { return empire.epoch == epoch; });
    std::ranges::stable_sort(own, {}, [](const Empire& empire) { return std::pair(empire.place == 0, empire.place); });
    return own;
}

std::optional<Event> Box::event(const QString& name) const
{
    const Event* known = firstNamed(events, name);
    return known ? std::optional(*known) : std::nullopt;
}

void Box::learnEvent(const Event& event)
{
    if (Event* known = firstNamed(events, event.name)) {
        *known = event;
        return;
    }
    requireRoom(event.name, events.size());
    events << event;
}

} // namespace tableside::history
