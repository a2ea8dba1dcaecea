#include "presenters/steam/saved_maps.h"

#include "files/input.h"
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

// Taking a map in gives it a new id, and perhaps a number after its name.
bool wasTakenInAs(Map file, const Map& known)
{
    const bool isNamedAfterIt = known.name == file.name || known.name.section(u' ', 0, -2) == file.name;
    file.id = known.id;
    file.name = known.name;
    return isNamedAfterIt && file.toJson() == known.toJson();
}

// Gives the map an id and a name that no other has, so that it replaces none and cannot be taken for one.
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

Map copyOfMap(const Map& original, Map edited, const QList<Map>& known)
{
    if (firstWith(builtInMaps(), original.id, &Map::id)) {
        if (edited.name == original.name)
            edited.name = Text::tr("%1 (ours)").with(edited.title()).toString();
        // A built-in map's open question asks for the very changes that the copy is for.
        if (edited.open == original.open)
            edited.open.clear();
    }
    return asNewMap(edited, known);
}

std::pair<QString, StrayKeys> takeInMapFile(Journal& journal, const QByteArray& bytes)
{
    const Reader fields(parseObject(bytes));
    checkFormat(fields, Map::format, 1);
    const Map map = Map::read(fields);
    refuseMisspelt(fields.strayKeys());
    const QList<Map> known = builtInMaps() + savedMaps(journal);
    if (const Map* same = firstWhere(known, [&](const Map& each) { return wasTakenInAs(map, each); }))
        return {same->id, fields.strayKeys()};
    const Map added = asNewMap(map, known);
    saveMap(journal, added);
    return {added.id, fields.strayKeys()};
}

} // namespace tableside::steam
