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

QString idFrom(const QString& name)
{
    return excerpt(name).simplified().toLower().replace(u' ', u'-');
}

void readTerrains(Map& map, const Value& terrains)
{
    for (const auto& [name, cost] : terrains.toObject().members()) {
        const QString id = idFrom(name);
        if (wordKey(id).isEmpty() ||
            std::ranges::count(map.terrains, wordKey(id), [](const Terrain& each) { return wordKey(each.id); }) > 0)
            cost.refuse(Text::tr("Each terrain needs a name of its own."));
        const auto* const known =
            std::ranges::find(knownTerrainIds, wordKey(id), [](const char* each) { return wordKey(QString(each)); });
        map.terrains << Terrain{known == knownTerrainIds.end() ? id : *known, cost.toInt(0, 99)};
    }
    std::ranges::stable_sort(map.terrains, {},
                             [](const Terrain& terrain) { return std::pair(terrain.id != u"plain", terrain.cost); });
    if (map.terrains.isEmpty() || map.terrains.size() > mostTerrains)
        terrains.refuse(Text::tr("It must have from one to eight terrains."));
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
    for (const int players : map.rounds.keys()) {
        QList<Action> open = map.actionsFor(players);
        if (const auto& pair = map.alternation; pair && isAmong(players, pair->players) && !open.removeOne(pair->odd))
            open.removeOne(pair->even);
        if (open.size() < players)
            actions.refuse(Text::tr("%1 players need at least as many actions.").with(players));
    }

    const Value reduction = given("reduction");
    for (const auto& [key, loss] : reduction.toObject().members()) {
        const int from = keyNumber(key, loss, 0, largestAmount);
        map.reduction[from] = loss.toInt(0, from);
    }
    reduction.requireAtMost(map.reduction.size(), mostBands);
}

// An action or a link with no id is known by its name.
void settleIds(auto& items, const Value& given)
{
    QStringList taken{QString(), actionIds.back()};
    for (auto& item : items) {
        item.id = idFrom(item.id.isEmpty() ? item.name : item.id);
        if (item.name.isEmpty() || taken.contains(wordKey(item.id)))
            given.refuse(Text::tr("Each needs a name and an id of its own."));
        taken << wordKey(item.id);
    }
}

// Refuses what each field allows by itself, but that makes no sense beside the others.
void checkMechanisms(Map& map, const Reader& fields)
{
    for (LateTerrain& late : map.lateTerrains) {
        const Terrain* terrain = firstWhere(map.terrains, [key = wordKey(late.terrain)](const Terrain& each) {
            return key == wordKey(each.id) || key == wordKey(terrainName(each.id).toString());
        });
        if (!terrain)
            fields["lateTerrains"].refuse(Text::tr("The map has no terrain “%1”.").with(excerpt(late.terrain)));
        late.terrain = terrain->id;
    }
    if (map.alternation && map.alternation->odd == map.alternation->even)
        fields["alternating"].refuse(Text::tr("It needs two different actions."));
    if (map.levy && (map.levy->byDie.size() != 6 || map.levy->name.isEmpty()))
        fields["levy"].refuse(Text::tr("It needs a name, and an amount for each of the die’s six faces."));
    for (const auto& [one, other] : {std::pair(Rule::TemporaryLocomotive, Rule::TwoRaises),
                                     {Rule::HalfPriceEngineer, Rule::DearestFree},
                                     {Rule::PayToGoFirst, Rule::TurnOrderLeads}}) {
        if (map.has(one) && map.has(other))
            fields["rules"].refuse(Text::tr("“%1” and “%2” exclude each other.").with(nameOf(one), nameOf(other)));
    }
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
            map.cities[side] << (city.json() == QStringLiteral("-") ? noCity.toString()
                                 : city                             ? city.toString(60)
                                                                    : QString());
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
    map.tagline = fields["tagline"].toString(QString());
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

// What follows the base rules is left out, so a map that an earlier release stored is written back as it was.
QJsonObject differencesOf(const Map& map)
{
    QJsonObject json = write<Mechanisms>(map);
    const QJsonObject base = write(Mechanisms());
    for (const QString& key : base.keys()) {
        if (json[key] == base[key] && (key != u"engineerTiles" || map.track.tiles == TrackNumbers().tiles))
            json.remove(key);
    }
    if (!map.tagline.isEmpty())
        json["tagline"] = map.tagline;
    return json;
}

} // namespace

Map Map::read(const Reader& fields)
{
    fields.allow({"format", "version"});
    Map map{tableside::read<Mechanisms>(fields)};
    map.name = fields["name"].toString(longestName).simplified();
    if (map.name.isEmpty())
        fields["name"].refuseAsNot(Text::tr("a name"));
    map.id = fields["id"].toString(map.name);
    settleIds(map.ownActions, fields["ownActions"]);
    settleIds(map.ownLinks, fields["links"]);
    map.allActionIds = QStringList(actionIds.begin(), actionIds.end()) + mapped(map.ownActions, &OwnAction::id);
    readEconomy(map, fields);
    for (const Value& round : fields["doubledReductionRounds"].toOptionalList(mostRounds))
        map.doubledReductionRounds << round.toInt(1, mostRounds);
    for (const Value& rule : fields["rules"].toOptionalList(30))
        map.rules.set(rule.toIndex(ruleIds));
    if (map.has(Rule::DirectLink))
        map.links << PrintedLink{{}, QT_TRANSLATE_NOOP("data", "Direct link"), 2, {}, "direct"};
    map.links << map.ownLinks;
    for (const auto& [key, bonus] : fields["bonuses"].toOptionalObject().members())
        map.bonuses << readBonus(key, bonus);
    fields["bonuses"].requireAtMost(map.bonuses.size(), mostBonuses);
    readWords(map, fields);
    checkMechanisms(map, fields);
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
    return merged(differencesOf(*this),
                  {{"format", format},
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
                   {"open", open}});
}

} // namespace tableside::steam
