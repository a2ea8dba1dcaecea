#pragma once

#include "ui/archive/archive_panel.h"

class QLineEdit;

namespace tableside {

class ArchiveModel;
class Label;
class ReplayPanel;

// The stored plays, searched and filtered, beside the chosen one.
class PlaysTab : public ArchivePanel
{
    Q_OBJECT

public:
    PlaysTab(Journal& journal, NoticeBar* notice);

    void refresh() override;

signals:
    void playWanted(const QString& uuid);

private:
    PlayFilter filter() const;

    PlayFilter m_shown;
    ArchiveModel* m_plays;
    QLineEdit* m_search;
    QComboBox* m_game;
    QComboBox* m_status;
    GridView* m_list;
    ReplayPanel* m_replay;
    Label* m_none;
};

} // namespace tableside
