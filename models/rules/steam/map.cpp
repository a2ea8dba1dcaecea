#include "rules/steam/map.h"

#include "rules/core/prompt.h"
#include "rules/core/spelling.h"

#include <QDir>
#include <QJsonDocument>
#include <QResource>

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

void readEconomy(Map& map, const std::function<Value(const char*)>& given)
{
    const Value rounds = given("rounds");
    for (const auto& [players, count] : rounds.toObject().members()) {
        if (count.toInt(0, 30) > 0)
            map.rounds[keyNumber(players, count, 2, 6)] = count.toInt(1, 30);
    }
    if (map.rounds.isEmpty() || map.rounds.lastKey() - map.rounds.firstKey() >= map.rounds.size())
        rounds.refuse(Text::tr("It must give the rounds for an unbroken range of player counts."));
    map.startingCash = given("startingCash").toInt(0, largestAmount);

    const Value terrains = given("terrains");
    for (const auto& [id, cost] : terrains.toObject().members()) {
        if (cost.toInt(0, 99) > 0)
            map.terrains << Terrain{excerpt(id).trimmed().toLower().replace(u' ', u'-'), cost.toInt(1, 99)};
    }
    std::ranges::stable_sort(map.terrains, {},
                             [](const Terrain& terrain) { return std::pair(terrain.id != u"plain", terrain.cost); });
    if (map.terrains.value(0).id != u"plain" || map.terrains.size() > 8)
        terrains.refuse(Text::tr("It must have “plain”, and at most eight terrains in all."));

    const Value actions = given("actions");
    for (const Value& each : actions.toList(20)) {
        if (const auto action = each.toEnum<Action>(std::span(actionIds).first(size_t(Action::None)));
            !map.actions.contains(action))
            map.actions << action;
    }
    if (map.actions.size() < map.rounds.lastKey())
        actions.refuse(Text::tr("%1 players need at least as many actions.").with(map.rounds.lastKey()));

    map.reduction[0] = 0;
    for (const auto& [from, loss] : given("reduction").toObject().members())
        map.reduction[keyNumber(from, loss, 0, largestAmount)] = loss.toInt(0, from.toInt());
}

DeliveryBonus readBonus(const QString& key, const Value& given)
{
    static constexpr std::array recipients{"mover", "link-owner"};
    const bool isPlainWord = !key.isEmpty() && key.size() <= 30 && wordKey(key).toLatin1() == key.toLower().toUtf8();
    if (!isPlainWord || QStringList{"type", "player", "links", "at", "override", "void"}.contains(key.toLower()))
        given.refuse(Text::tr("Its key must be one English word that a delivery does not use already."));
    const Reader fields = given.toObject();
    DeliveryBonus bonus{key.toLatin1(), Text::fromData(fields["label"].toString(key)), fields["income"].toInt(0, 20, 1),
                        fields["to"].toEnum(recipients, 0) == 1};
    fields.refuseMisspeltKeys();
    return bonus;
}

Reminder readReminder(Phase phase, const Value& given)
{
    if (!given.json().isObject())
        return {phase, Text::fromData(given.toString()), 30};
    const Reader fields = given.toObject();
    return {phase, Text::fromData(fields["text"].toString()), fields["untilRound"].toInt(1, 30, 30)};
}

} // namespace

Text nameOf(Rule rule)
{
    return std::array{
        Text::tr("Pay to go first"),  Text::tr("No growth"),           Text::tr("Transcontinental bonus"),
        Text::tr("Cash breaks ties"), Text::tr("Half-price Engineer"), Text::tr("Printed costs"),
        Text::tr("Direct link"),      Text::tr("Income for towns"),    Text::tr("One-cube Production")}[size_t(rule)];
}

Map Map::read(const Reader& fields)
{
    Map map{{{"format", format}, {"version", 1}}};
    const QJsonObject base = baseRules();
    // Also notes each field under its proper spelling, so that the copy is whole and tidy.
    const auto given = [&](const char* key) {
        Value value = fields[key] ? fields[key] : Value(base[key], key);
        if (value)
            map.json[key] = value.json();
        return value;
    };
    const QString name = given("name").toString(60).simplified();
    if (name.isEmpty())
        fields["name"].refuseAsNot(Text::tr("a name"));
    map.name = Text::fromData(name);
    map.id = given("id").toString(name);
    readEconomy(map, given);
    for (const Value& round : given("doubledReductionRounds").toOptionalList(30))
        map.doubledReductionRounds << round.toInt(1, 30);
    for (const Value& rule : given("rules").toOptionalList(30))
        map.rules.set(rule.toIndex(ruleIds));
    for (const auto& [key, bonus] : given("bonuses").toOptionalObject().members())
        map.bonuses << readBonus(key, bonus);
    if (map.bonuses.size() > 6)
        fields["bonuses"].refuse(
            Text::tr("The list has %1 items, and the limit is %2.").with(int(map.bonuses.size()), 6));
    for (size_t side = 0; side < sideIds.size(); ++side) {
        for (const Value& city : given("cities").toOptionalObject()[sideIds[side]].toOptionalList(6))
            map.cities[side] << city.toString(60);
    }
    for (const Value& step : given("setup").toOptionalList(20))
        map.setupSteps << Text::fromData(step.toString());
    for (const auto& [phase, lines] : given("reminders").toOptionalObject().members()) {
        for (const Value& line : lines.toList(10))
            map.reminders << readReminder(Value(phase, "reminders").toEnum<Phase>(phaseIds), line);
    }
    map.open = Text::fromData(given("open").toString(QString()));
    fields.refuseMisspeltKeys();
    return map;
}

QStringList Map::terrainIds() const
{
    QStringList ids;
    for (const Terrain& terrain : terrains)
        ids << terrain.id;
    return ids;
}

Texts Map::remindersFor(Phase phase, int round) const
{
    Texts due;
    for (const Reminder& reminder : reminders) {
        if (reminder.phase == phase && round <= reminder.untilRound)
            due << reminder.text;
    }
    return due;
}

const QList<Map>& builtInMaps()
{
    static const QList<Map> maps = [] {
        QList<Map> all;
        for (const QString& file : QDir(":/maps").entryList())
            all << Map::read(Reader(QJsonDocument::fromJson(QResource(":/maps/" + file).uncompressedData()).object()));
        return all;
    }();
    return maps;
}

} // namespace tableside::steam
