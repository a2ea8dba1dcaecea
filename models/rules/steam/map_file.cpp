#include "rules/core/spelling.h"
#include "rules/steam/map.h"

// A map as a file: reading it with care, and writing it back.
namespace tableside::steam {
namespace {

QJsonObject baseRules()
{
    return {{"rounds", QJsonObject{{"3", 10}, {"4", 8}, {"5", 7}, {"6", 6}}},
            {"startingCash", 10},
            {"terrains", QJsonObject{{"plain", 2}, {"river", 3}, {"mountain", 4}}},
            {"actions", QJsonArray::fromStringList({actionIds.begin(), actionIds.end() - 1})},
            {"reduction", QJsonObject{{"11", 2}, {"21", 4}, {"31", 6}, {"41", 8}, {"50", 10}}}};
}

int keyNumber(const QString& key, const Value& member, int least, int most)
{
    bool isNumber = false;
    const int number = key.toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        member.refuse(Text::tr("Its key must be a number from %1 to %2.").with(least, most));
    return number;
}

// One line needs no list around it.
std::vector<Value> linesIn(const Value& given, int most)
{
    return given.json().isString() ? std::vector{given} : given.toOptionalList(most);
}

void readTerrains(Map& map, const Value& terrains)
{
    for (const auto& [name, cost] : terrains.toObject().members()) {
        const QString id = excerpt(name).simplified().toLower().replace(u' ', u'-');
        if (wordKey(id).isEmpty() ||
            std::ranges::count(map.terrains, wordKey(id), [](const Terrain& each) { return wordKey(each.id); }) > 0)
            cost.refuse(Text::tr("Each terrain needs a name of its own."));
        const auto* const known =
            std::ranges::find(knownTerrainIds, wordKey(id), [](const char* each) { return wordKey(QString(each)); });
        map.terrains << Terrain{known == knownTerrainIds.end() ? id : *known, cost.toInt(0, 99)};
    }
    std::ranges::stable_sort(map.terrains, {},
                             [](const Terrain& terrain) { return std::pair(terrain.id != u"plain", terrain.cost); });
    if (map.terrains.value(0).id != u"plain" || map.terrains.size() > mostTerrains)
        terrains.refuse(Text::tr("It must have “plain”, and at most eight terrains in all."));
}

void readEconomy(Map& map, const Reader& fields)
{
    const QJsonObject base = baseRules();
    const auto given = [&](const char* key) { return fields[key] ? fields[key] : Value(base[key], key); };
    const Value rounds = given("rounds");
    for (const auto& [players, count] : rounds.toObject().members())
        map.rounds[keyNumber(players, count, 2, 6)] = count.toInt(1, mostRounds);
    if (map.rounds.isEmpty() || map.rounds.lastKey() - map.rounds.firstKey() >= map.rounds.size())
        rounds.refuse(Text::tr("It must give the rounds for an unbroken range of player counts."));
    map.startingCash = given("startingCash").toInt(0, largestAmount);
    readTerrains(map, given("terrains"));

    const Value actions = given("actions");
    for (const Value& each : actions.toList(20)) {
        if (const auto action = each.toEnum<Action>(std::span(actionIds).first(size_t(Action::None)));
            !map.actions.contains(action))
            map.actions << action;
    }
    if (map.actions.size() < map.rounds.lastKey())
        actions.refuse(Text::tr("%1 players need at least as many actions.").with(map.rounds.lastKey()));

    const Value reduction = given("reduction");
    for (const auto& [key, loss] : reduction.toObject().members()) {
        const int from = keyNumber(key, loss, 0, largestAmount);
        map.reduction[from] = loss.toInt(0, from);
    }
    reduction.requireAtMost(map.reduction.size(), mostBands);
}

DeliveryBonus readBonus(const QString& key, const Value& given)
{
    const bool isPlainWord = !key.isEmpty() && key.size() <= 30 && wordKey(key).toLatin1() == key.toLower().toUtf8();
    if (!isPlainWord || QStringList{"type", "player", "links", "at", "override", "void"}.contains(key.toLower()))
        given.refuse(Text::tr("Its key must be one English word that a delivery does not use already."));
    const Reader fields = given.toObject();
    return {key.toLatin1(), fields["label"].toString(key), fields["income"].toInt(0, 20, 1),
            fields["to"].toEnum(bonusRecipients, 0) == 1};
}

Reminder readReminder(const QString& step, const Value& given)
{
    if (!given.json().isObject())
        return {step, given.toString()};
    const Reader fields = given.toObject();
    return {step, fields["text"].toString(), fields["untilRound"].toInt(1, mostRounds, mostRounds)};
}

void readWords(Map& map, const Reader& fields)
{
    const Reader cities = fields["cities"].toOptionalObject();
    for (size_t side = 0; side < sideIds.size(); ++side) {
        for (const Value& city : cities[sideIds[side]].toOptionalList(6))
            map.cities[side] << (city ? city.toString(60) : QString());
    }
    for (const Value& step : linesIn(fields["setup"], mostSetupSteps))
        map.setupSteps << step.toString();
    const QStringList steps = reminderSteps();
    for (const auto& [key, lines] : fields["reminders"].toOptionalObject().members()) {
        const QString& step = steps[Value(key, "reminders").toIndex(steps)];
        for (const Value& line : linesIn(lines, mostRemindersAStep))
            map.reminders << readReminder(step, line);
    }
    map.setupSteps.removeAll(QString());
    map.reminders.removeIf([](const Reminder& reminder) { return reminder.text.isEmpty(); });
    map.open = fields["open"].toString(QString());
}

QJsonObject byNumber(const QMap<int, int>& pairs)
{
    QJsonObject json;
    for (const auto [key, value] : pairs.asKeyValueRange())
        json[QString::number(key)] = value;
    return json;
}

QJsonObject remindersJson(const QList<Reminder>& reminders)
{
    QJsonObject json;
    for (const Reminder& reminder : reminders) {
        QJsonArray lines = json[reminder.step].toArray();
        if (reminder.untilRound == mostRounds)
            lines << reminder.text;
        else
            lines << QJsonObject{{"text", reminder.text}, {"untilRound", reminder.untilRound}};
        json[reminder.step] = lines;
    }
    return json;
}

} // namespace

Map Map::read(const Reader& fields)
{
    fields.allow({"format", "version"});
    Map map;
    map.name = fields["name"].toString(longestName).simplified();
    if (map.name.isEmpty())
        fields["name"].refuseAsNot(Text::tr("a name"));
    map.id = fields["id"].toString(map.name);
    readEconomy(map, fields);
    for (const Value& round : fields["doubledReductionRounds"].toOptionalList(mostRounds))
        map.doubledReductionRounds << round.toInt(1, mostRounds);
    for (const Value& rule : fields["rules"].toOptionalList(30))
        map.rules.set(rule.toIndex(ruleIds));
    for (const auto& [key, bonus] : fields["bonuses"].toOptionalObject().members())
        map.bonuses << readBonus(key, bonus);
    fields["bonuses"].requireAtMost(map.bonuses.size(), mostBonuses);
    readWords(map, fields);
    return map;
}

QJsonObject Map::toJson() const
{
    QJsonObject costs;
    for (const Terrain& terrain : terrains)
        costs[terrain.id] = terrain.cost;
    QJsonArray switchedOn;
    for (size_t rule = 0; rule < ruleIds.size(); ++rule) {
        if (rules[rule])
            switchedOn << ruleIds[rule];
    }
    QJsonObject byKey;
    for (const DeliveryBonus& bonus : bonuses)
        byKey[QString(bonus.key)] = QJsonObject{
            {"label", bonus.label}, {"income", bonus.income}, {"to", bonusRecipients[bonus.goesToLinkOwner ? 1 : 0]}};
    return {{"format", format},
            {"version", 1},
            {"id", id},
            {"name", name},
            {"rounds", byNumber(rounds)},
            {"startingCash", startingCash},
            {"terrains", costs},
            {"actions", jsonArray(actions, [](Action action) { return actionIds[size_t(action)]; })},
            {"reduction", byNumber(reduction)},
            {"doubledReductionRounds", jsonArray(doubledReductionRounds, std::identity())},
            {"bonuses", byKey},
            {"rules", switchedOn},
            {"cities", QJsonObject{{sideIds[0], QJsonArray::fromStringList(cities[0])},
                                   {sideIds[1], QJsonArray::fromStringList(cities[1])}}},
            {"setup", QJsonArray::fromStringList(setupSteps)},
            {"reminders", remindersJson(reminders)},
            {"open", open}};
}

} // namespace tableside::steam
