#include "ui/warhammer/armies/list_importer.h"

#include "files/input.h"
#include "rules/warhammer/army/sheet_gaps.h"

#include <QFileInfo>

namespace tableside::warhammer {

ListImporter::ListImporter(Journal& journal, ArmyShelf& shelf)
    : m_journal(journal)
    , m_shelf(shelf)
    , m_folder(journal.setting("catalogue-folder").toString())
{
    connect(&m_loader, &CatalogueLoader::finished, this, &ListImporter::finishLoading);
}

void ListImporter::importBytes(const QByteArray& bytes, const QString& source)
{
    add({bytes, source}, true);
}

void ListImporter::importFile(const QString& path)
{
    try {
        importBytes(fromFile(path, [](QByteArray bytes) { return bytes; }), QFileInfo(path).fileName());
    } catch (const Refusal& refusal) {
        emit refused(refusal.cause().toString());
    }
}

void ListImporter::add(const List& list, bool canWait)
{
    try {
        if (list.bytes.size() > largestFile)
            throw Refusal(Text::tr("It is larger than the limit of 16 MiB."));
        const UnitSources sources{m_shelf.knownUnits(), CatalogueLoader::loaded(m_folder)};
        Army army = readRoster(list.bytes, sources);
        const bool hasGaps = std::ranges::any_of(
            army.units, [](const Unit& unit) { return lacksProfile(unit) || !wargearWithoutSheet(unit).isEmpty(); });
        if (canWait && hasGaps && (m_loader.isLoading() || (!sources.catalogue && !m_folder.isEmpty()))) {
            m_waiting << list;
            return load(m_folder);
        }
        if (army.name.isEmpty())
            army.name = list.source;
        if (m_shelf.add(army) && m_folder.isEmpty() && std::ranges::any_of(army.units, lacksProfile))
            emit informed(tr("Added %1. Some units have no statistics: type them in, or choose a BSData folder and "
                             "add the list again.")
                              .arg(army.name));
    } catch (const Refusal& refusal) {
        emit refused(refusal.within(list.source).cause().toString());
    }
}

void ListImporter::useFolder(const QString& folder)
{
    if (m_loader.isLoading())
        emit refused(tr("A BSData folder is being read. Wait for it, or cancel it."));
    else
        load(folder);
}

void ListImporter::load(const QString& folder)
{
    m_loader.load(folder);
    emit loadingChanged();
}

void ListImporter::finishLoading(const QString& folder, const QString& failure)
{
    QString cause = failure;
    if (cause.isEmpty()) {
        try {
            m_journal.setSetting("catalogue-folder", folder);
            m_folder = folder;
            emit informed(tr("Lists that you paste from now on are filled in from %1.").arg(folder));
        } catch (const Refusal& refusal) {
            cause = refusal.cause().toString();
        }
    }
    emit loadingChanged();
    addWaitingLists();
    if (!cause.isEmpty())
        emit refused(tr("The BSData folder was not read. %1").arg(cause));
}

void ListImporter::addWaitingLists()
{
    for (const List& list : std::exchange(m_waiting, {}))
        add(list, false);
}

} // namespace tableside::warhammer
