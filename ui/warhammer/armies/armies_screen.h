#pragma once

#include "presenters/warhammer/list_importer.h"
#include "ui/common/tool_screen.h"

class QMimeData;

namespace tableside {
class NoticeBar;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

class ArmyOverview;
class UnitEditor;

// Where armies are brought in, looked over and corrected. Every change is saved as it is made.
class ArmiesScreen : public ToolScreen
{
    Q_OBJECT

public:
    // Throws a Refusal if the database cannot be read.
    explicit ArmiesScreen(Journal& journal, bool offersAttack = true);
    ~ArmiesScreen() override;

    // `source` leads a refusal, and names an army whose list gives no name.
    void openFile(const QByteArray& bytes, const QString& source) override;
    void select(const QString& uuid);
    void reload() { m_shelf.reload(); }

signals:
    void attackWanted(const QString& armyUuid);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeTopBar();
    QWidget* makeLoadingBar();
    void connectNotices();
    void refresh();
    void finishTyping();
    void chooseFile();
    void getDatasheets();
    void paste();
    void take(const QMimeData* data, const QString& source);

    ArmyShelf m_shelf;
    ListImporter m_importer;
    ArmyOverview* m_overview;
    UnitEditor* m_editor;
    NoticeBar* m_notice;
    TapButton* m_undo = nullptr;
    QWidget* m_loading = nullptr;
};

} // namespace tableside::warhammer
