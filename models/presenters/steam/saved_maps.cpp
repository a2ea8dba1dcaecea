#include "presenters/steam/saved_maps.h"

#include "rules/core/spelling.h"
#include "rules/steam/setup.h"

namespace tableside::steam {
namespace {

constexpr auto mapsSetting = "steam-maps";

void putMap(Journal& journal, const QString& id, const QJsonValue& json)
{
    QJsonObject all = journal.setting(mapsSetting).toObject();
    all.insert(id, json);
    journal.setSetting(mapsSetting, all);
}

} // namespace

QList<Map> savedMaps(Journal& journal)
{
    QList<Map> maps;
    for (const QJsonValue json : journal.setting(mapsSetting).toObject())
        maps << Map::read(Reader(json.toObject()));
    std::ranges::stable_sort(maps, {}, [](const Map& map) { return nameKey(map.name); });
    return maps;
}

QList<Field> withSavedMaps(Journal& journal, const Players& /*players*/, QList<Field> fields)
{
    constexpr int recentPlays = 30;
    const QStringList recent = mapped(journal.search({.game = "steam"}, {}, recentPlays), &PlaySummary::variant);
    const QList<Map> saved = savedMaps(journal);
    QList<Map> maps = saved + builtInMaps();
    std::ranges::stable_sort(maps, {}, [&](const Map& map) {
        return std::pair(recent.contains(map.name) ? recent.indexOf(map.name) : recentPlays, map.id != usualMapId);
    });
    fields.front().options = mapped(maps, [&](const Map& map) {
        return optionFor(map, firstWith(saved, map.id, &Map::id) ? QJsonValue(map.toJson()) : map.id);
    });
    return fields;
}

void saveMap(Journal& journal, const Map& map)
{
    putMap(journal, map.id, map.toJson());
}

void deleteMap(Journal& journal, const QString& id)
{
    putMap(journal, id, QJsonValue::Undefined);
}

Map asNewMap(Map map, const QList<Map>& known)
{
    map.id = newUuid();
    const QString stem = firstCharacters(map.name, Map::longestName - 5).trimmed();
    map.name = firstCharacters(map.name, Map::longestName);
    const auto hasThatName = [&](const Map& other) { return nameKey(other.name) == nameKey(map.name); };
    for (int number = 2; std::ranges::any_of(known, hasThatName); ++number)
        map.name = stem + u' ' + QString::number(number);
    return map;
}

} // namespace tableside::steam
