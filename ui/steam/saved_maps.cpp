#include "ui/steam/saved_maps.h"

#include "rules/core/spelling.h"
#include "rules/steam/move.h"
#include "rules/steam/tiles.h"
#include "rules/steam/transcontinental.h"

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
