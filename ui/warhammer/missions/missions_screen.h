#pragma once

#include "presenters/warhammer/pack_shelf.h"
#include "ui/common/tool_screen.h"

#include <QPointer>
#include <QSet>

class QBoxLayout;
class QComboBox;
class QListWidget;

namespace tableside {
class NoticeBar;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

class Download;

// The mission packs: getting one, and making or mending its cards.
class MissionsScreen : public ToolScreen
{
    Q_OBJECT

public:
    explicit MissionsScreen(Journal& journal);

    // Takes a pack's file, or the folder or zip of the data set.
    void openPath(const QString& path);

private:
    TapButton* button(const QString& title, const QString& action);
    QWidget* makeTopBar();
    // Returns whether it was done. If not, the notice says why.
    bool attempt(const std::function<void()>& change);
    void act(const QString& id, const QJsonValue& value = {});
    void download();
    void share();
    void showLists();
    void showForms();
    QWidget* formOf(const QList<Field>& fields, const QJsonObject& values, const QString& action, int columns);

    Journal& m_journal;
    PackShelf m_shelf;
    QPointer<Download> m_download;
    QComboBox* m_packs;
    QListWidget* m_cards;
    TapButton* m_undo;
    QBoxLayout* m_formPlace;
    QWidget* m_forms = nullptr;
    NoticeBar* m_notice;
    QSet<QString> m_refusedEdits; // These forms show something that is not stored.
};

} // namespace tableside::warhammer
