#include "ui/steam/map_editor.h"

#include "files/input.h"
#include "rules/steam/map_form.h"
#include "ui/common/forms/group_editor.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"

#include <QFileDialog>
#include <QJsonDocument>
#include <QListWidget>
#include <QScrollArea>

namespace tableside::steam {

QList<Map> savedMaps(Journal& journal)
{
    QList<Map> maps;
    for (const QJsonValue json : journal.setting("steam-maps").toObject())
        maps << Map::read(Reader(json.toObject()));
    return maps;
}

MapEditor::MapEditor(Journal& journal)
    : m_journal(journal)
    , m_list(new QListWidget)
    , m_formPlace(column({Item::space()}))
    , m_notice(new NoticeBar)
    , m_delete(TapButton::make({tr("Delete")}, this, [this] {
        guarded([this, map = m_maps[m_list->currentRow()]] {
            store(map.id, QJsonValue::Undefined);
            showMap();
            m_notice->warn(tr("%1 is deleted. Plays keep their own copy.").arg(map.name.toString()), tr("Undo"),
                           [this, map] {
                               guarded([&] { store(map.id, map.json); });
                               showMap();
                           });
        });
    }))
{
    m_list->setAccessibleName(tr("Maps"));
    m_list->setFixedWidth(240);
    setLayout(column({row({TapButton::make({tr("Home")}, this, &ToolScreen::closed),
                           {Label::oneLine(tr("Age of Steam maps"), TextSize::Heading, true), 1},
                           TapButton::make({tr("Share as a file…")}, this, &MapEditor::exportMap),
                           m_delete}),
                      {row({m_list, {scrolling(m_formPlace), 1}}), 1},
                      m_notice},
                     gap));
    connect(m_list, &QListWidget::currentRowChanged, this, &MapEditor::showMap);
    listMaps("rust-belt");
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

void MapEditor::listMaps(const QString& chosenId)
{
    const QSignalBlocker quiet(m_list);
    m_maps = builtInMaps() + savedMaps(m_journal);
    m_list->clear();
    for (const Map& map : std::as_const(m_maps))
        m_list->addItem(map.name.toString());
    m_list->setCurrentRow(int((std::ranges::find(m_maps, chosenId, &Map::id) - m_maps.begin()) % m_maps.size()));
    m_delete->setEnabled(m_list->currentRow() >= builtInMaps().size());
}

void MapEditor::showMap()
{
    delete m_form;
    m_form = new GroupEditor(mapFields(m_maps[m_list->currentRow()]), {});
    m_formPlace->insertWidget(0, m_form);
    connect(m_form, &Editor::edited, this, &MapEditor::takeEdit);
    m_delete->setEnabled(m_list->currentRow() >= builtInMaps().size());
    m_notice->inform(m_delete->isEnabled()
                         ? tr("Every change is saved as you make it.")
                         : tr("This map is built in. Change anything, and you get a copy of your own."));
}

void MapEditor::takeEdit()
{
    guarded([this] {
        const Map& shown = m_maps[m_list->currentRow()];
        QJsonObject json = editedMap(shown, m_form->value().toObject());
        if (!m_delete->isEnabled()) {
            json["id"] = newUuid();
            if (json["name"] == shown.name.toString())
                json["name"] = tr("%1 (ours)").arg(shown.name.toString());
        }
        const Map map = Map::read(Reader(json));
        if (json["name"] != m_form->value()["name"])
            m_form->setValue(QJsonObject{{"name", json["name"]}});
        store(map.id, map.json);
        m_notice->inform(tr("Saved as %1.").arg(map.name.toString()));
    });
}

void MapEditor::store(const QString& id, const QJsonValue& json)
{
    QJsonObject all = m_journal.setting("steam-maps").toObject();
    all.insert(id, json);
    m_journal.setSetting("steam-maps", all);
    listMaps(id);
}

void MapEditor::openFile(const QByteArray& bytes, const QString& name)
{
    try {
        const Reader fields(parseObject(bytes));
        checkFormat(fields, Map::format, 1);
        QJsonObject json = Map::read(fields).json;
        // A different map under a known id must not replace the one that is here.
        const auto known = std::ranges::find(m_maps, json["id"].toString(), &Map::id);
        if (!json.contains("id") || json["id"].isNull() ||
            (known != m_maps.end() && (known->json != json || known - m_maps.begin() < builtInMaps().size())))
            json["id"] = newUuid();
        store(json["id"].toString(), json);
        showMap();
    } catch (const Refusal& refusal) {
        m_notice->warn(refusal.within(name).cause().toString());
    }
}

void MapEditor::exportMap()
{
    const Map& map = m_maps[m_list->currentRow()];
    if (const QString path = QFileDialog::getSaveFileName(this, tr("Share as a file…"), "map.json"); !path.isEmpty())
        guarded([&] { writeFile(path, QJsonDocument(map.json).toJson()); });
}

} // namespace tableside::steam
