#include "ui/steam/map_editor.h"

#include "files/input.h"
#include "presenters/steam/saved_maps.h"
#include "rules/core/spelling.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/tap_button.h"
#include "ui/common/title_bar.h"
#include "ui/steam/map_sheet.h"

#include <QFileDialog>
#include <QJsonDocument>
#include <QListWidget>

namespace tableside::steam {

MapEditor::MapEditor(Journal& journal)
    : m_journal(journal)
    , m_list(new QListWidget)
    , m_sheetPlace(column({}))
    , m_notice(new NoticeBar)
    , m_delete(TapButton::make({tr("Delete")}, this, &MapEditor::removeMap))
{
    m_list->setAccessibleName(tr("Maps"));

    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    QWidget* bar = titleBar(TapButton::make(Face::ofIcon("back", tr("Back")), this, &ToolScreen::closed), "steam",
                            tr("Age of Steam maps"),
                            {TapButton::make({tr("Copy")}, this, &MapEditor::copyMap),
                             TapButton::make({tr("Open a file…")}, this, &MapEditor::importMap),
                             TapButton::make({tr("Share as a file…")}, this, &MapEditor::exportMap), m_delete});
    setLayout(column(
        {bar, {stacking({{m_list, 1}, {new Panel(theme().panel, column({m_sheetPlace}, panelGap)), 4}}), 1}, m_notice},
        panelGap));
    connect(m_list, &QListWidget::currentRowChanged, this, &MapEditor::showMap);
    listMaps({});
    showMap();
}

void MapEditor::guarded(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Refusal& refusal) {
        m_notice->warn(refusal.cause().toString());
    }
}

const Map& MapEditor::chosen() const
{
    return m_maps[m_list->currentRow()];
}

bool MapEditor::isBuiltIn() const
{
    return m_list->currentRow() < builtInMaps().size();
}

void MapEditor::listMaps(const QString& chosenId)
{
    const QSignalBlocker quiet(m_list);
    m_maps = builtInMaps() + savedMaps(m_journal);
    m_list->clear();
    for (const Map& map : std::as_const(m_maps))
        m_list->addItem(map.title().toString());
    const QString id = chosenId.isEmpty() ? usualMapId : chosenId;
    m_list->setCurrentRow(int(std::ranges::find(m_maps, id, &Map::id) - m_maps.begin()));
    m_delete->setEnabled(!isBuiltIn());
}

void MapEditor::showMap()
{
    const int page = m_sheet ? m_sheet->page() : 0;
    delete m_sheet;
    m_sheetPlace->addWidget(m_sheet = new MapSheet(chosen()));
    m_sheet->showPage(page);
    connect(m_sheet, &MapSheet::edited, this, &MapEditor::takeEdit);
    m_delete->setEnabled(!isBuiltIn());
    m_notice->inform(isBuiltIn() ? tr("This map is built in. Change anything, and you get a copy of your own.")
                                 : tr("Every change is saved as you make it."));
}

void MapEditor::saveAndShow(const Map& map)
{
    saveMap(m_journal, map);
    listMaps(map.id);
    showMap();
}

void MapEditor::takeEdit()
{
    try {
        const Map map = isBuiltIn() ? copyOfMap(chosen(), m_sheet->map(), m_maps) : m_sheet->map();
        saveMap(m_journal, map);
        if (isBuiltIn())
            m_sheet->becomeCopy(map);
        listMaps(map.id);
        m_notice->inform(tr("Saved as %1.").arg(map.title().toString()));
    } catch (const Refusal& refusal) {
        m_notice->warn(tr("Not saved yet. %1").arg(refusal.cause().toString()));
    }
}

void MapEditor::copyMap()
{
    guarded([this] { saveAndShow(copyOfMap(chosen(), chosen(), m_maps)); });
}

void MapEditor::removeMap()
{
    guarded([this, map = chosen()] {
        deleteMap(m_journal, map.id);
        listMaps({});
        showMap();
        m_notice->offerUndo(tr("%1 is deleted. Plays keep their own copy.").arg(map.title().toString()),
                            [this, map] { guarded([&] { saveAndShow(map); }); });
    });
}

void MapEditor::importMap()
{
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a file")); !path.isEmpty())
        guarded([&] { openFile(fromFile(path, [](const QByteArray& bytes) { return bytes; }), path); });
}

void MapEditor::openFile(const QByteArray& bytes, const QString& name)
{
    try {
        const auto [id, strays] = takeInMapFile(m_journal, bytes);
        listMaps(id);
        showMap();
        if (!strays.isEmpty())
            m_notice->warn(
                tr("A map has no such fields, so these were left out: %1").arg(excerpt(pathsOf(strays).join(", "))));
    } catch (const Refusal& refusal) {
        m_notice->warn(refusal.within(name).cause().toString());
    }
}

void MapEditor::exportMap()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Share as a file…"), wordKey(chosen().name) + ".json");
    if (path.isEmpty())
        return;
    guarded([&] {
        writeFile(path, QJsonDocument(chosen().toJson()).toJson());
        m_notice->inform(tr("Written to %1.").arg(path));
    });
}

} // namespace tableside::steam
