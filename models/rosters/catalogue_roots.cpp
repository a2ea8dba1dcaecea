#include "rosters/catalogue_index.h"
#include "rosters/name_search.h"

#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

// Gathers what an entry and its models show, whatever is picked.
void gatherShown(const QList<CatalogueEntry>& entries, int place, Selection& shown, int& budget)
{
    if (place < 0 || --budget < 0)
        return;
    const CatalogueEntry& entry = entries[place];
    shown.takeContentOf(entry.content);
    gatherShown(entries, entry.target, shown, budget);
    for (const int part : entry.information)
        gatherShown(entries, part, shown, budget);
    for (const int choice : entry.choices) {
        if (entries[choice].isModel())
            gatherShown(entries, choice, shown, budget);
    }
}

// A Leader ability lists the units after a colon, with bullets or commas.
QStringList keysOfLed(const QList<Ability>& abilities)
{
    static const QRegularExpression joint("[\n■•,;.]");
    QStringList keys;
    for (const Ability& ability : abilities) {
        if (!QStringList{"leader", "support"}.contains(matchKey(ability.name)))
            continue;
        for (const QString& name : ability.text.section(u':', 1).split(joint))
            keys << singularKey(name.section(u'(', 0, 0));
    }
    keys.removeAll(QString());
    return keys;
}

// "Guard - Library" holds the units of "Guard", and is not a faction itself.
int factionOfFile(const QList<CatalogueFile>& files, int file)
{
    const QStringList words = searchWords(files[file].name);
    const auto isInName = [&](const QString& word) { return words.contains(word); };
    for (int other = 0; files[file].isLibrary && other < files.size(); ++other) {
        if (files[other].imports.contains(file) && std::ranges::all_of(searchWords(files[other].name), isInName))
            return other;
    }
    return file;
}

CatalogueRoot::Standing standingOf(const CatalogueEntry& target, const Selection& shown)
{
    using enum CatalogueRoot::Standing;
    const Selection::Kind kind = target.content.kind;
    if (kind != Selection::Kind::Unit && kind != Selection::Kind::Model && shown.statlines.isEmpty())
        return Setting;
    if (target.content.name.contains(u'['))
        return Legends;
    return shown.keywords.contains(u"Battleline", Qt::CaseInsensitive) ? Battleline : Ordinary;
}

} // namespace

QList<CatalogueRoot> rootsOf(const QList<CatalogueFile>& files, const QList<CatalogueEntry>& entries)
{
    QList<CatalogueRoot> roots;
    QHash<int, std::pair<std::tuple<bool, bool, int>, qsizetype>> owners;
    for (int file = 0; file < files.size(); ++file) {
        const int faction = factionOfFile(files, file);
        for (const int entry : entries[files[file].entry].choices) {
            const int target = entries[entry].target < 0 ? entry : entries[entry].target;
            const QString name = entries[target].content.name;
            Selection shown;
            int budget = mostSelections;
            gatherShown(entries, entry, shown, budget);
            roots << CatalogueRoot{entry,
                                   target,
                                   file,
                                   faction,
                                   name,
                                   {singularKey(name), singularKey(entries[entry].content.name)},
                                   searchWords(name),
                                   keysOfLed(shown.abilities),
                                   standingOf(entries[target], shown)};
            if (roots.back().standing == CatalogueRoot::Standing::Setting)
                continue;
            // A shared datasheet is listed under the faction that its keywords or its library name.
            const QString& factionName = files[faction].name;
            const auto isKeyword = [&](const QString& part) {
                return shown.keywords.contains(part, Qt::CaseInsensitive);
            };
            const bool isOwn = std::ranges::any_of(factionName.split(" - ").mid(1), isKeyword);
            roots.back().claim = int(isOwn) * mostListPoints + int(entries[files[file].entry].choices.size());
            const std::tuple claim(isOwn, !files[faction].isLibrary,
                                   likeness(files[fileOfEntry(files, target)].name, factionName));
            if (!owners.contains(target) || owners[target].first < claim)
                owners[target] = {claim, roots.size() - 1};
        }
    }
    for (const auto& [claim, root] : std::as_const(owners))
        roots[root].isSearched = true;
    return roots;
}

} // namespace tableside::warhammer
