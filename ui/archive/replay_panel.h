#pragma once

#include "journal/open_play.h"
#include "ui/archive/archive_panel.h"
#include "ui/archive/score_sheet.h"

class QBoxLayout;
class QSlider;

namespace tableside {

class Label;
class StandingsModel;
class TapButton;

// One stored play: its standings after any entry, and what can be done with it.
class ReplayPanel : public ArchivePanel
{
    Q_OBJECT

public:
    ReplayPanel(Journal& journal, NoticeBar* notice);

    void showPlay(const PlaySummary& play, bool isDeleted);

signals:
    void playWanted(const QString& uuid);

private:
    QBoxLayout* actionButtons();
    QBoxLayout* exportButtons();
    void showStep();
    void toggleDeleted();
    void saveSheet(SheetFormat format);
    QString fileName(const QString& suffix) const;

    PlaySummary m_summary;
    bool m_isDeleted = false;
    std::unique_ptr<OpenPlay> m_open;
    StandingsModel* m_standings;
    GridView* m_table = nullptr;
    QBoxLayout* m_tablePlace;
    Label* m_title;
    Label* m_place;
    Label* m_entry;
    QSlider* m_slider;
    TapButton* m_reopen = nullptr;
    TapButton* m_delete = nullptr;
};

} // namespace tableside
