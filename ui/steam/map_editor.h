#pragma once

#include "journal/journal.h"
#include "rules/steam/map.h"
#include "ui/common/tool_screen.h"

class QBoxLayout;
class QListWidget;

namespace tableside {
class GroupEditor;
class NoticeBar;
class TapButton;
} // namespace tableside

namespace tableside::steam {

// The maps that the user has made or opened.
QList<Map> savedMaps(Journal& journal);

// Changing a built-in map makes a copy of it. Every change that leaves a sound map is saved at once.
class MapEditor : public ToolScreen
{
    Q_OBJECT

public:
    explicit MapEditor(Journal& journal);

    void openFile(const QByteArray& bytes, const QString& name) override;

private:
    void listMaps(const QString& chosenId);
    void showMap();
    void takeEdit();
    void store(const QString& id, const QJsonValue& json);
    void exportMap();
    void guarded(const std::function<void()>& work);

    Journal& m_journal;
    QList<Map> m_maps;
    QListWidget* m_list;
    QBoxLayout* m_formPlace;
    GroupEditor* m_form = nullptr;
    NoticeBar* m_notice;
    TapButton* m_delete;
};

} // namespace tableside::steam
