#include "rosters/data_set.h"

#include "files/input.h"
#include "rosters/archive.h"
#include "rosters/data_set_cards.h"
#include "rules/core/spelling.h"

#include <QDir>

namespace tableside::warhammer {
namespace {

// Each faction has a file of stratagems and one of detachments. The items of all files of one name are put together.
using ItemsByFile = QHash<QString, QJsonArray>;

bool isDataSetFile(const QStringList& steps)
{
    static const QStringList names{"missions.json",        "mission-matchups.json", "force-dispositions.json",
                                   "secondary-cards.json", "stratagems.json",       "detachments.json"};
    const qsizetype core = steps.lastIndexOf("core");
    return names.contains(steps.back().toLower()) && core > 0 && steps[core - 1] == u"data" &&
           !steps[core + 1].startsWith(u'_');
}

QList<FileSource> dataSetFiles(const QString& path)
{
    if (QFileInfo(path).isFile())
        return filesInArchive(readFile(path), isDataSetFile);
    const QString core = QDir(path + "/data/core").exists() ? path + "/data/core" : path;
    QList<FileSource> files;
    for (const QString& folder : QDir(core).entryList(QDir::Dirs | QDir::NoDotDot, QDir::Name)) {
        for (const QFileInfo& file : QDir(core + u'/' + folder).entryInfoList(QDir::Files)) {
            if (isDataSetFile({"data", "core", folder, file.fileName()}))
                files << FileSource{file.fileName(), [file] { return readFile(file.filePath()); }};
        }
    }
    return files;
}

ItemsByFile itemsOfDataSet(const QString& path)
{
    ItemsByFile items;
    for (const FileSource& file : dataSetFiles(path)) {
        try {
            for (const QJsonValue item : parseObjectOrList(file.read()).array())
                items[file.name.toLower()] << item;
        } catch (const Refusal& refusal) {
            throw refusal.within(file.name);
        }
    }
    if (items["secondary-cards.json"].isEmpty())
        throw Refusal(Text::tr("It has no mission cards under data/core."));
    return items;
}

QHash<QString, QJsonObject> byId(const QJsonArray& items)
{
    QHash<QString, QJsonObject> found;
    for (const QJsonValue item : items)
        found[item["id"].toString()] = item.toObject();
    return found;
}

MissionPack packOfDataSet(const ItemsByFile& items)
{
    const auto missions = byId(items["missions.json"]);
    const auto cards = byId(items["secondary-cards.json"]);
    const auto dispositions = byId(items["force-dispositions.json"]);
    const auto matchupOf = [&](const QJsonValue& each) {
        return QJsonObject{{"own", dispositions[each["disposition"].toString()]["name"]},
                           {"opposing", dispositions[each["opponent_disposition"].toString()]["name"]},
                           {"primary", cards[each["mission_id"].toString()]["name"]}};
    };
    const auto cardOf = [&](const QJsonValue& card) {
        return cardOfDataSet(card.toObject(), missions[card["id"].toString()]);
    };
    // The data set's own schema has two cards drawn each turn.
    return MissionPack::read(Reader(
        {{"name", "11th edition (40kdc-data)"},
         {"credit", "Powered by 40kdc-data (https://40kdc.alpacasoft.dev). By Alpaca Software and the 40kdc community "
                    "contributors, "
                    "under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/), put into Tableside’s form."},
         {"edition", 11},
         {"drawsTwo", true},
         {"cards", jsonArray(items["secondary-cards.json"], cardOf)},
         {"matchups", jsonArray(items["mission-matchups.json"], matchupOf)}}));
}

// The names are in capitals throughout.
QString inTitleCase(QString name)
{
    for (qsizetype at = name.size() - 1; at > 0; --at)
        name[at] = name[at - 1] == u' ' || name[at - 1] == u'-' ? name[at] : name[at].toLower();
    return name;
}

QMap<QString, ListedStratagems> stratagemsOfDataSet(const ItemsByFile& items)
{
    const auto detachments = byId(items["detachments.json"]);
    QMap<QString, ListedStratagems> found;
    for (const QJsonValue each : items["stratagems.json"]) {
        const QString detachment = wordKey(detachments[each["detachment_id"].toString()]["name"].toString());
        if (detachment.isEmpty())
            continue;
        QJsonArray phases = each["phases"].toArray();
        const QJsonValue first = phases.isEmpty() ? QJsonValue() : phases.takeAt(0);
        const auto own = read<OwnStratagem>(
            Reader({{"name", firstCharacters(inTitleCase(each["name"].toString()), Players::longestName)},
                    {"cost", each["cp_cost"]},
                    {"phase", first},
                    {"morePhases", phases},
                    {"onceATurn", each["timing"] == "once-per-turn"},
                    {"turn", turnOfDataSet(each["player_turn"])}}));
        // Several factions list the same detachment.
        if (!firstNamed(found[detachment].stratagems, own.name))
            found[detachment].stratagems << own;
    }
    return found;
}

} // namespace

DataSet readDataSet(const QString& path)
{
    try {
        const ItemsByFile items = itemsOfDataSet(path);
        return {packOfDataSet(items), stratagemsOfDataSet(items)};
    } catch (const Refusal& refusal) {
        throw refusal.within(nameOfFile(path));
    }
}

} // namespace tableside::warhammer
