#pragma once

#include "ui/archive/archive_panel.h"

class QLineEdit;

namespace tableside {

class StatisticsModel;

// Everyone who has played, to rename and merge, with the chosen one's record against each opponent.
class PlayersTab : public ArchivePanel
{
    Q_OBJECT

public:
    PlayersTab(Journal& journal, NoticeBar* notice);

    void refresh() override;

private:
    void choose(const QModelIndex& person);
    void rename();
    void merge();

    QString m_uuid;
    QString m_storedName;
    StatisticsModel* m_people;
    StatisticsModel* m_rivals;
    GridView* m_list;
    QLineEdit* m_name;
    QComboBox* m_other;
    QWidget* m_details = nullptr;
};

} // namespace tableside
