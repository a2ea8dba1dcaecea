#include "rosters/catalogue.h"

#include "rosters/name_search.h"

namespace tableside::warhammer {
namespace {

// A modifier in a group holds under the group's conditions as well as its own.
QList<CatalogueModifier> ungrouped(const QList<CatalogueModifier>& modifiers, const CatalogueModifier& group = {})
{
    QList<CatalogueModifier> all;
    for (CatalogueModifier modifier : modifiers) {
        if (!group.when.parts.isEmpty())
            modifier.when.parts << group.when;
        modifier.repeats << group.repeats.mid(0, 8);
        all << (modifier.parts.isEmpty() ? QList{modifier} : ungrouped(modifier.parts, modifier));
    }
    return all;
}

void joinTarget(CatalogueEntry& link, const CatalogueEntry& target)
{
    link.content.takeContentOf(target.content);
    link.content.name = target.content.name;
    link.content.kind = target.content.kind;
    link.profileType = target.profileType;
    link.ids << target.ids;
    link.categories << target.categories;
    link.target = target.target;
    link.isGroup = target.isGroup;
    link.isHidden = link.isHidden || target.isHidden;
    link.points = link.points != 0 ? link.points : target.points;
    link.defaultAmount = link.defaultAmount != 0 ? link.defaultAmount : target.defaultAmount;
    link.defaultChoice = link.defaultChoice != CatalogueId::None ? link.defaultChoice : target.defaultChoice;
    link.limits << target.limits;
    link.modifiers = target.modifiers + link.modifiers;
    link.information = target.information + link.information;
    link.choices = target.choices + link.choices;
}

} // namespace

Catalogue::Catalogue(CatalogueIndex index)
    : m_index(std::move(index))
{
}

const CatalogueEntry& Catalogue::stored(int place) const
{
    const int number = place / CatalogueIndex::blockSize;
    QList<CatalogueEntry>& block = m_blocks[number];
    if (block.isEmpty())
        block = unpackedEntries(m_index.blocks[number]);
    return block.at(place % CatalogueIndex::blockSize);
}

const CatalogueEntry& Catalogue::entry(int place) const
{
    constexpr int longestChain = 8;
    const QMutexLocker lock(&m_mutex);
    if (const auto known = m_entries.find(place); known != m_entries.end())
        return known->second;
    CatalogueEntry joined = stored(place);
    for (int links = 0; joined.target >= 0 && links < longestChain; ++links)
        joinTarget(joined, stored(joined.target));
    const QString name = joined.content.name;
    if (joined.target >= 0)
        joined = {{.name = name, .warnings = {Text::tr("The links of “%1” lead round in a circle.").with(name)}}};
    else if (joined.target == CatalogueEntry::missingTarget)
        joined.content.warnings << Text::tr("“%1” is in a catalogue that is not in the folder.").with(name);
    joined.modifiers = ungrouped(joined.modifiers);
    return m_entries[place] = joined;
}

std::optional<int> Catalogue::factionOf(const Army& army) const
{
    // A list may give "Guard" or "Realm - Guard" for the catalogue "Realm - Free Cities - Guard".
    const QStringList parts = mapped(army.faction.split(" - "), singularKey);
    std::optional<int> faction;
    std::tuple<qsizetype, bool, bool, int> best;
    for (int place = 0; place < m_index.files.size(); ++place) {
        const CatalogueFile& file = m_index.files[place];
        const QString key = singularKey(file.name.section(" - ", -1));
        const std::tuple fit(parts.lastIndexOf(key), file.edition == army.edition, !file.isLibrary,
                             likeness(army.faction, file.name));
        if (!key.isEmpty() && parts.contains(key) && (!faction || fit > best)) {
            faction = place;
            best = fit;
        }
    }
    return faction;
}

QString Catalogue::likeliestFaction(const Army& army, const QStringList& units) const
{
    if (factionOf(army))
        return army.faction;
    QList<QList<int>> holders;
    for (const QString& key : mapped(units, singularKey)) {
        QList<int>& files = holders.emplace_back();
        for (const CatalogueRoot& root : m_index.roots) {
            if (root.keys.contains(key))
                files << root.faction;
        }
    }
    QMap<int, QStringList> factionsByMisfit;
    for (int faction = 0; faction < m_index.files.size(); ++faction) {
        const CatalogueFile& file = m_index.files[faction];
        if (file.isLibrary || file.isSystem)
            continue;
        const QList<int> distances = distancesFrom(faction);
        const auto misfitOf = [&](const QList<int>& files) {
            int nearest = related;
            for (const int holder : files)
                nearest = std::min(nearest, distances[holder]);
            return nearest;
        };
        if (const int misfit = sumOf(holders, misfitOf); misfit < related * holders.size())
            factionsByMisfit[misfit] << file.name;
    }
    QStringList best = factionsByMisfit.isEmpty() ? QStringList() : factionsByMisfit.first();
    best.removeDuplicates();
    return best.size() == 1 ? best.front() : army.faction;
}

QList<int> Catalogue::distancesFrom(int faction) const
{
    const QList<CatalogueFile>& files = m_index.files;
    QList<int> distances(files.size(), unrelated);
    distances[faction] = 0;
    for (QList<int> queue{faction}; !queue.isEmpty();) {
        const int from = queue.takeFirst();
        for (const int to : files[from].imports + files[from].links) {
            const int distance = distances[from] + (files[from].imports.contains(to) ? 1 : related);
            if (distance < distances[to]) {
                distances[to] = distance;
                queue << to;
            }
        }
    }
    for (int file = 0; file < files.size(); ++file) {
        // A list may name only the parent of its faction, whose own catalogue imports the parent's.
        const bool isChild = files[file].imports.contains(faction);
        if (isChild || (files[file].isSystem && files[file].edition == files[faction].edition))
            distances[file] = std::min(distances[file], unrelated - 1);
    }
    return distances;
}

const CatalogueRoot* Catalogue::datasheet(const QString& name, const Army& army, Texts& warnings) const
{
    const std::optional<int> faction = factionOf(army);
    const QList<int> distances = faction ? distancesFrom(*faction) : QList<int>(m_index.files.size(), unrelated);
    const QString key = singularKey(name);
    QList<const CatalogueRoot*> named;
    for (const CatalogueRoot& root : m_index.roots) {
        if (root.keys.contains(key))
            named << &root;
    }
    if (named.isEmpty()) {
        warnings << Text::tr("No unit of this name is in the catalogues.");
        return nullptr;
    }
    const auto fit = [&](const CatalogueRoot* root) {
        const CatalogueFile& file = m_index.files[root->file];
        const bool isLegends = root->standing == CatalogueRoot::Standing::Legends;
        return std::tuple(distances[root->file] < related, file.edition == army.edition, -distances[root->file],
                          matchKey(root->name) == matchKey(name), isLegends == name.contains(u'['),
                          likeness(army.faction, file.name), root->isSearched);
    };
    const CatalogueRoot* best = *std::ranges::max_element(named, {}, fit);
    const CatalogueFile& file = m_index.files[best->file];
    const bool hasRivals = std::ranges::any_of(named, [&](const CatalogueRoot* root) {
        return root->target != best->target && root->file != best->file &&
               m_index.files[root->file].edition == file.edition && distances[root->file] == distances[best->file];
    });
    const bool isForeign = faction && distances[best->file] == unrelated;
    if (isForeign && hasRivals) {
        warnings << Text::tr("Only other factions than “%1” have a unit of this name.").with(army.faction);
        return nullptr;
    }
    if (isForeign || hasRivals)
        warnings
            << Text::tr("Its statistics are from the catalogue “%1”. Check that this is its faction.").with(file.name);
    if (!army.edition.isEmpty() && !file.edition.isEmpty() && file.edition != army.edition)
        warnings << Text::tr("Its statistics are from a catalogue for %1th edition.").with(file.edition);
    return best;
}

} // namespace tableside::warhammer
