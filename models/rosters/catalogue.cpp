#include "rosters/catalogue.h"

#include "files/input.h"
#include "rosters/army_rules.h"
#include "rosters/document.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace tableside::warhammer {
namespace {

constexpr int mostOptions = 20'000;
constexpr int mostDetachmentLists = 100;

CatalogueIndex indexOfFiles(const QFileInfoList& files, const CatalogueProgress& progress)
{
    CatalogueIndex index;
    QSet<QString> ids;
    QMap<QString, QString> linked;
    for (int done = 0; done < files.size(); ++done) {
        if (progress && !progress(done, int(files.size()), files[done].fileName()))
            throw Refusal(Text::tr("Reading the catalogues was stopped."));
        try {
            const QJsonObject document = parseDocument(decodeText(unzipped(readFile(files[done].filePath()))));
            ids << addToIndex(index, document);
            for (const QJsonObject& link : elementsAt(document[u"catalogue"].toObject(), "catalogueLinks"))
                linked.insert(textAt(link, "targetId"), textAt(link, "name"));
        } catch (const Refusal& refusal) {
            index.warnings << refusal.within(files[done].fileName()).cause();
        }
    }
    for (auto link = linked.cbegin(); link != linked.cend(); ++link) {
        if (!ids.contains(link.key()))
            index.warnings << Text::tr("The catalogue “%1” is linked to, but is not in the folder.").with(link.value());
    }
    return index;
}

std::pair<bool, int> nearness(const CatalogueRoot& root, const Army& army)
{
    return {root.edition == army.edition, likeness(army.faction, root.faction)};
}

// "Hammer and Anvil and Night Watch" may name one, two or three detachments, so every run of its parts is tried.
QSet<QString> detachmentKeys(const QString& names)
{
    static const QRegularExpression joint(", | and | et | \\+ ", QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = names.split(joint).mid(0, 8);
    QSet<QString> keys{matchKey(names)};
    for (qsizetype first = 0; first < parts.size(); ++first) {
        for (qsizetype count = 1; first + count <= parts.size(); ++count)
            keys << matchKey(parts.mid(first, count).join(" and "));
    }
    keys.remove({});
    return keys;
}

} // namespace

Catalogue::Catalogue(CatalogueIndex index)
    : m_index(std::move(index))
{
    for (int entry = 0; entry < m_index.entries.size(); ++entry)
        m_byId.insert(m_index.entries[entry].id, entry);
    for (const CatalogueRoot& root : std::as_const(m_index.roots)) {
        const CatalogueEntry& link = m_index.entries[root.entry];
        const QString key = matchKey(link.content.name);
        m_byName[key] << root;
        // A link keeps the name that its target had when it was made.
        if (!link.target.isEmpty() && m_byId.contains(link.target)) {
            if (const QString current = matchKey(m_index.entries[m_byId[link.target]].content.name); current != key)
                m_byName[current] << root;
        }
    }
}

void Catalogue::absorb(int entry, const QString& suffix, Resolved& into, QSet<int>& seen) const
{
    if (seen.contains(entry) || seen.size() > mostSelections)
        return;
    seen << entry;
    const CatalogueEntry& found = m_index.entries[entry];
    Selection content = found.content;
    for (Ability& rule : content.rules)
        rule.name += suffix + found.nameSuffix;
    for (Ability& ability : content.abilities)
        ability.name += suffix + found.nameSuffix;
    into.content.takeContentOf(content);
    if (found.role == CatalogueEntry::Role::Choice) {
        into.content.kind = content.kind;
        into.content.name = content.name;
    }
    for (const int part : found.parts) {
        if (m_index.entries[part].role == CatalogueEntry::Role::Information)
            absorb(part, {}, into, seen);
        else
            into.choices << part;
    }
    if (found.target.isEmpty())
        return;
    if (const auto target = m_byId.constFind(found.target); target != m_byId.cend())
        absorb(*target, found.nameSuffix, into, seen);
    else
        into.content.warnings << Text::tr("“%1” is in a catalogue that is not in the folder.").with(content.name);
}

Catalogue::Resolved Catalogue::resolve(int entry) const
{
    Resolved resolved;
    QSet<int> seen;
    absorb(entry, {}, resolved, seen);
    return resolved;
}

Selection Catalogue::withRequiredItems(const Resolved& resolved) const
{
    Selection selection = resolved.content;
    for (const int choice : resolved.choices) {
        const CatalogueEntry& entry = m_index.entries[choice];
        if (entry.role == CatalogueEntry::Role::Choice && entry.least > 0) {
            selection.children << resolve(choice).content;
            selection.children.back().number = entry.least;
        }
    }
    return selection;
}

std::optional<Datasheet> Catalogue::datasheet(const QString& name, const Army& army) const
{
    const QList<CatalogueRoot> roots = m_byName.value(matchKey(name));
    if (roots.isEmpty())
        return std::nullopt;
    const CatalogueRoot& root =
        *std::ranges::max_element(roots, {}, [&](const CatalogueRoot& each) { return nearness(each, army); });
    Datasheet sheet = datasheetOf(root);
    if (!army.edition.isEmpty() && !root.edition.isEmpty() && root.edition != army.edition)
        sheet.unit.warnings << Text::tr("Its statistics are from a catalogue for %1th edition.").with(root.edition);
    return sheet;
}

QList<Ability> Catalogue::detachmentRules(const Army& army) const
{
    // A chapter takes its detachments from its parent's catalogue, so all are searched, the nearest first.
    QList<CatalogueRoot> roots = m_index.roots;
    roots.removeIf(
        [&](const CatalogueRoot& root) { return !isDetachmentSetting(m_index.entries[root.entry].content.name); });
    std::ranges::stable_sort(roots, std::greater(), [&](const CatalogueRoot& each) { return nearness(each, army); });
    QSet<QString> wanted = detachmentKeys(army.detachment);
    QList<Ability> rules;
    for (const CatalogueRoot& root : roots.mid(0, mostDetachmentLists)) {
        if (wanted.isEmpty())
            break;
        for (const Datasheet::Option& option : datasheetOf(root).options) {
            if (wanted.remove(matchKey(option.selection.name)))
                rules << option.selection.rules << option.selection.abilities;
        }
    }
    return rules;
}

Datasheet Catalogue::datasheetOf(const CatalogueRoot& root) const
{
    const Resolved unit = resolve(root.entry);
    Datasheet sheet{unit.content};
    // The walk is breadth first, so that a unit's own wargear comes before the campaign extras that all units link to.
    QList<std::pair<int, QString>> queue;
    QSet<std::pair<int, QString>> queued;
    const auto enqueue = [&](const QList<int>& choices, const QString& model) {
        for (const int choice : choices) {
            if (queue.size() < mostOptions && !queued.contains({choice, model})) {
                queued.insert({choice, model});
                queue.emplace_back(choice, model);
            }
        }
    };
    enqueue(unit.choices, {});
    while (!queue.isEmpty()) {
        const auto [entry, model] = queue.takeFirst();
        const Resolved option = resolve(entry);
        if (m_index.entries[entry].role == CatalogueEntry::Role::Choice)
            sheet.options << Datasheet::Option{withRequiredItems(option), model};
        enqueue(option.choices, option.content.kind == Selection::Kind::Model ? option.content.name : model);
    }
    return sheet;
}

std::shared_ptr<const Catalogue> loadCatalogue(const QString& folder, const QString& cacheFolder,
                                               const CatalogueProgress& progress)
{
    const QDir directory(folder);
    const QFileInfoList files =
        directory.entryInfoList({"*.cat", "*.gst", "*.catz", "*.gstz", "*.json"}, QDir::Files, QDir::Name);
    if (folder.isEmpty() || files.isEmpty())
        throw Refusal(Text::tr("%1 is not a folder with catalogues (.cat, .gst or .json) in it.").with(folder));

    QByteArray stamp;
    for (const QFileInfo& file : files)
        stamp += file.fileName().toUtf8() + '/' + QByteArray::number(file.size()) + '/' +
                 QByteArray::number(file.lastModified().toMSecsSinceEpoch()) + '/';
    const QByteArray name = QCryptographicHash::hash(directory.canonicalPath().toUtf8(), QCryptographicHash::Sha1);
    const QString cache = QDir(cacheFolder).filePath("catalogue-" + name.toHex() + ".index");
    std::optional<CatalogueIndex> index = cacheFolder.isEmpty() ? std::nullopt : readCachedIndex(cache, stamp);
    if (!index) {
        index = indexOfFiles(files, progress);
        if (!cacheFolder.isEmpty())
            writeCachedIndex(cache, stamp, *index);
    }
    return std::make_shared<const Catalogue>(std::move(*index));
}

} // namespace tableside::warhammer
