#pragma once

#include "journal/journal.h"
#include "ui/common/tool_screen.h"

#include <array>

class QStackedWidget;

namespace tableside {

class ArchivePanel;
class NoticeBar;
class TapButton;

// The history: past plays, their players and their statistics.
class ArchiveScreen : public ToolScreen
{
    Q_OBJECT

public:
    ArchiveScreen(Journal& journal, bool startsOnStatistics);

signals:
    void playWanted(const QString& uuid);

private:
    enum Tab { PlaysPage, PlayersPage, StatisticsPage, TabCount };

    ArchivePanel* makeTab(Tab tab);
    void showTab(Tab tab);

    Journal& m_journal;
    NoticeBar* m_notice;
    QStackedWidget* m_stack;
    Tab m_current = PlaysPage;
    std::array<TapButton*, TabCount> m_buttons{};
    std::array<ArchivePanel*, TabCount> m_tabs{}; // each made when it is first shown
};

} // namespace tableside
