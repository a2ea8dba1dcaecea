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

Token readToken(const Value& values)
{
    const std::vector<Value> three = values.toList(3);
    if (three.size() != 3)
        values.refuseAsNot(Text::tr("three numbers: presence, dominance and supremacy"));
    return {three[0].toInt(0, 99), three[1].toInt(0, 99), three[2].toInt(0, 99)};
}

QJsonValue townJson(std::optional<Town> town)
{
    return town ? townIds[size_t(*town)] : QJsonValue();
}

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

Field townField(const char* key, const Text& label)
{
    return Field::keyword(key, label, townIds, {nameOf(Town::None), nameOf(Town::City), nameOf(Town::Capital)});
}

Text tokenText(const Token& token)
{
    return token == Token{} ? Text::tr("no token") : Text::join({token[0], token[1], token[2]}, " / ");
}

QJsonObject tokenJson(const Token& token)
{
    return {{"presence", token[0]}, {"dominance", token[1]}, {"supremacy", token[2]}};
}

void Empire::update(const Reader& fields)
{
    if (const int given = fields["place"].toInt(0, empiresAnEpoch, 0); given > 0)
        place = given;
    if (const int given = fields["armies"].toInt(0, 40, 0); given > 0)
        armies = given;
    if (const Value given = fields["town"])
        town = given.toEnum<Town>(townIds);
    for (const auto& [key, words] : {std::pair("start", &start), {"fleet", &fleet}, {"power", &power}}) {
        if (const QString given = fields[key].toString(QString()); !given.isEmpty())
            *words = given;
    }
    siegeTokens = fields["siegeTokens"].toInt(0, 15, siegeTokens);
    resourcesAMonument = fields["resourcesAMonument"].toInt(1, 9, resourcesAMonument);
}

QJsonObject Empire::toJson() const
{
    return {{"name", name},
            {"epoch", epoch},
            {"place", place},
            {"armies", armies.value_or(0)},
            {"town", townJson(town)},
            {"start", start},
            {"fleet", fleet},
            {"power", power},
            {"siegeTokens", siegeTokens},
            {"resourcesAMonument", resourcesAMonument}};
}

Text Empire::powers() const
{
    return Text::join(
        {resourcesAMonument == 1 ? Text::tr("A monument for every resource") : Text(), Text::fromData(power)}, " · ");
}

Event Event::read(const Reader& fields, int epoch)
{
    const Value name = fields["name"];
    const Value town = fields["town"];
    return {name ? name.toString(Players::longestName).simplified() : QString(),
            fields["epoch"].toInt(1, lastEpoch, epoch),
            fields["kingdom"].toBool(false),
            fields["armies"].toInt(0, 40, 0),
            fields["bonus"].toInt(0, 9, 0),
            fields["siegeTokens"].toInt(0, 15, 0),
            town ? std::optional(town.toEnum<Town>(townIds)) : std::nullopt};
}

QJsonObject Event::toJson() const
{
    return {{"name", name},          {"epoch", epoch}, {"kingdom", isKingdom},
            {"armies", armies},      {"bonus", bonus}, {"siegeTokens", siegeTokens},
            {"town", townJson(town)}};
}

Text Event::effects() const
{
    return Text::join({isKingdom ? Text::tr("Kingdom") : Text(),
                       armies > 0 ? Text::tr("%1: %2").with(Text::tr("Armies"), armies) : Text(),
                       siegeTokens > 0 ? Text::tr("%n siege token(s)", "", siegeTokens) : Text(),
                       bonus > 0 ? Text::tr("+%1 in battle").with(bonus) : Text()},
                      " · ");
}

Box Box::read(const Reader& fields)
{
    Box box{.empires = firstEpoch(), .events = {{.name = QT_TRANSLATE_NOOP("data", "Weaponry"), .bonus = 1}}};
    for (const Value& given : fields["regions"].toOptionalList(mostRegions)) {
        const Reader about = given.toObject();
        Region& region = box.regions.emplace_back();
        if (const Value name = about["name"])
            region.name = name.toString(Players::longestName).simplified();
        for (const auto& [epoch, values] : about["tokens"].toOptionalObject().members())
            region.tokens[Value(epoch, "tokens").toInt(1, lastEpoch)] = readToken(values);
        about.refuseMisspeltKeys();
    }
    for (const Value& epoch : fields["epochsDone"].toOptionalList(lastEpoch))
        box.epochsDone << epoch.toInt(1, lastEpoch);
    for (const Value& given : fields["empires"].toOptionalList(mostCards)) {
        const Reader card = given.toObject();
        box.learnEmpire(card["name"].toString(Players::longestName), card["epoch"].toInt(1, lastEpoch), card);
        card.refuseMisspeltKeys();
    }
    for (const Value& given : fields["events"].toOptionalList(mostCards)) {
        const Reader card = given.toObject();
        box.learnEvent(Event::read(card, 1));
        card.refuseMisspeltKeys();
    }
    if (const Value bonuses = fields["siegeTrack"])
        box.learnTrack(bonuses);
    fields.refuseMisspeltKeys();
    return box;
}

QJsonObject Box::toJson() const
{
    QJsonArray regionsJson;
    for (const Region& region : regions) {
        QJsonObject tokens;
        for (const auto [epoch, token] : region.tokens.asKeyValueRange())
            tokens[QString::number(epoch)] = QJsonArray{token[0], token[1], token[2]};
        regionsJson << QJsonObject{{"name", region.name}, {"tokens", tokens}};
    }
    const auto cards = [](const auto& list) {
        QJsonArray json;
        for (const auto& card : list)
            json << card.toJson();
        return json;
    };
    const auto numbers = [](const QList<int>& list) { return QJsonArray::fromVariantList({list.begin(), list.end()}); };
    return {{"regions", regionsJson},
            {"epochsDone", numbers(epochsDone)},
            {"empires", cards(empires)},
            {"events", cards(events)},
            {"siegeTrack", numbers(siegeTrack)}};
}

Text Box::regionName(int region) const
{
    const QString name = regions.value(region).name;
    return name.isEmpty() ? Text::tr("Region %1").with(region + 1) : name;
}

Region& Box::reach(int region)
{
    if (region >= regions.size())
        regions.resize(region + 1);
    return regions[region];
}

const Empire& Box::learnEmpire(const QString& name, int epoch, const Reader& fields)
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
    card->update(fields);
    for (Empire& other : empires) {
        if (&other != &*card && other.epoch == epoch && other.place == card->place)
            other.place = 0;
    }
    return *card;
}

QList<Empire> Box::empiresOf(int epoch) const
{
    QList<Empire> own = empires;
    own.removeIf([&](const Empire& empire) { return empire.epoch != epoch; });
    std::ranges::stable_sort(own, {}, [](const Empire& empire) { return std::pair(empire.place == 0, empire.place); });
    return own;
}

std::optional<Event> Box::event(const QString& name) const
{
    const auto known = std::ranges::find(events, nameKey(name), [](const Event& each) { return nameKey(each.name); });
    return known == events.end() ? std::nullopt : std::optional(*known);
}

void Box::learnEvent(const Event& event)
{
    const auto known =
        std::ranges::find(events, nameKey(event.name), [](const Event& each) { return nameKey(each.name); });
    if (known != events.end()) {
        *known = event;
        return;
    }
    requireRoom(event.name, events.size());
    events << event;
}

void Box::learnTrack(const Value& bonuses)
{
    siegeTrack.clear();
    for (const Value& bonus : bonuses.toList(longestTrack))
        siegeTrack << bonus.toInt(0, 9);
}

} // namespace tableside::history
