#include "presenters/warhammer/list_importer.h"

#include "files/input.h"
#include "journal/datasheet_places.h"
#include "rules/warhammer/army/sheet_gaps.h"
#include "rules/warhammer/battle/battle.h"

#include <QFileInfo>

namespace tableside::warhammer {

ListImporter::ListImporter(Journal& journal, ArmyShelf& shelf)
    : m_journal(journal)
    , m_shelf(shelf)
    , m_folder(journal.setting("catalogue-folder").toString())
{
    connect(&m_loader, &CatalogueLoader::finished, this, &ListImporter::finishLoading);
}

void ListImporter::openFile(const QByteArray& bytes, const QString& source)
{
    add({bytes, source}, true);
}

void ListImporter::importFile(const QString& path)
{
    try {
        openFile(fromFile(path, [](QByteArray bytes) { return bytes; }), QFileInfo(path).fileName());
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
        // Each edition may have catalogues of its own.
        const QString place = datasheetPlace(m_journal, army.edition.toInt());
        if (canWait && !m_loader.isLoading() && std::exchange(m_folder, place) != place)
            return add(list, canWait);
        const bool hasGaps = std::ranges::any_of(
            army.units, [](const Unit& unit) { return lacksProfile(unit) || !wargearWithoutSheet(unit).isEmpty(); });
        if (canWait && hasGaps && (m_loader.isLoading() || (!sources.catalogue && !m_folder.isEmpty()))) {
            m_waiting << list;
            return load(m_folder);
        }
        if (army.name.isEmpty())
            army.name = list.source;
        if (!m_shelf.add(army) || !hasGaps)
            return;
        m_unfilled << Unfilled{list, m_shelf.uuid(), toJson(army).value("units")};
        if (m_folder.isEmpty() && std::ranges::any_of(army.units, lacksProfile))
            emit informed(
                tr("Added %1. Some units have no statistics: type them in, or get datasheets.").arg(army.name));
    } catch (const Refusal& refusal) {
        emit refused(refusal.within(list.source).cause().toString());
    }
}

// Only those whose units are as they were added, so that no edit is lost.
void ListImporter::fillEarlierLists()
{
    for (Unfilled& earlier : m_unfilled) {
        const auto saved = std::ranges::find(m_shelf.armies(), earlier.uuid, &SavedArmy::uuid);
        if (saved == m_shelf.armies().end() || toJson(saved->army).value("units") != earlier.units)
            continue;
        Army filled = readRoster(earlier.list.bytes, {m_shelf.knownUnits(), CatalogueLoader::loaded(m_folder)});
        filled.name = saved->army.name;
        const QJsonValue units = toJson(filled).value("units");
        if (units == earlier.units)
            continue;
        m_shelf.select(earlier.uuid);
        if (m_shelf.changeArmy([&](Army& army) { army = filled; })) {
            earlier.units = units;
            emit informed(tr("Filled in %1 from %2.").arg(filled.name, m_folder));
        }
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
            rememberDatasheets(m_journal, folder, CatalogueLoader::editionsAt(folder));
            m_folder = folder;
            emit informed(tr("Lists that you paste from now on are filled in from %1.").arg(folder));
            fillEarlierLists();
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
