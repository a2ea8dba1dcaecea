#pragma once

#include "journal/journal.h"
#include "rules/steam/map.h"
#include "ui/common/tool_screen.h"

class QBoxLayout;
class QListWidget;

namespace tableside {
class NoticeBar;
class TapButton;
} // namespace tableside

namespace tableside::steam {

class MapSheet;

// Changing a built-in map makes a copy of it. Every change that leaves a sound map is saved at once.
class MapEditor : public ToolScreen
{
    Q_OBJECT

public:
    explicit MapEditor(Journal& journal);

    void openFile(const QByteArray& bytes, const QString& name) override;

private:
    const Map& chosen() const;
    bool isBuiltIn() const;
    void listMaps(const QString& chosenId);
    void showMap();
    void saveAndShow(const Map& map);

    void takeEdit();
    void copyMap();
    void removeMap();
    void importMap();
    void exportMap();
    void guarded(const std::function<void()>& work);

    Journal& m_journal;
    QList<Map> m_maps;
    QListWidget* m_list;
    QBoxLayout* m_sheetPlace;
    MapSheet* m_sheet = nullptr;
    NoticeBar* m_notice;
    TapButton* m_delete;
};

} // namespace tableside::steam
