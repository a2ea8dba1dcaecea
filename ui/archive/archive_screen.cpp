#include "ui/archive/archive_screen.h"

#include "ui/archive/keeping_bar.h"
#include "ui/archive/players_tab.h"
#include "ui/archive/plays_tab.h"
#include "ui/archive/statistics_tab.h"
#include "ui/common/flow_row.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/tap_button.h"

#include <QStackedWidget>

namespace tableside {

ArchiveScreen::ArchiveScreen(Journal& journal, bool startsOnStatistics)
    : m_journal(journal)
    , m_notice(new NoticeBar)
    , m_stack(new QStackedWidget)
{
    QBoxLayout* top = row({TapButton::make(Face::ofIcon("home", tr("Home")), this, &ToolScreen::closed)});

    const std::array titles{tr("Plays"), tr("Players"), tr("Statistics")};
    for (const Tab tab : {PlaysPage, PlayersPage, StatisticsPage}) {
        m_buttons[tab] =
            TapButton::make({.title = titles[tab], .kind = Face::Kind::Tab}, this, [this, tab] { showTab(tab); });
        top->addWidget(m_buttons[tab]);
    }
    auto* keeping = new KeepingBar(journal, m_notice);
    connect(keeping, &ArchivePanel::journalChanged, this, [this] { showTab(m_current); });
    setLayout(column({new FlowRow({widgetOf(top), keeping}), {m_stack, 1}, m_notice}, panelGap));
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    m_notice->inform(tr("Nothing is lost here: a deleted play can be brought back."));
    try {
        journal.fillCaches();
    } catch (const Refusal& refusal) {
        m_notice->warn(refusal.cause().toString());
    }
    showTab(startsOnStatistics ? StatisticsPage : PlaysPage);
}

ArchivePanel* ArchiveScreen::makeTab(Tab tab)
{
    if (tab == PlayersPage)
        return new PlayersTab(m_journal, m_notice);
    if (tab == StatisticsPage)
        return new StatisticsTab(m_journal, m_notice);
    auto* plays = new PlaysTab(m_journal, m_notice);
    connect(plays, &PlaysTab::playWanted, this, &ArchiveScreen::playWanted);
    return plays;
}

void ArchiveScreen::showTab(Tab tab)
{
    if (!m_tabs[tab]) {
        m_tabs[tab] = makeTab(tab);
        m_stack->addWidget(m_tabs[tab]);
        connect(m_tabs[tab], &ArchivePanel::journalChanged, this, [this] { showTab(m_current); });
    }
    m_buttons[m_current]->setChosen(false);
    m_current = tab;
    m_buttons[tab]->setChosen(true);
    m_tabs[tab]->reload();
    m_stack->setCurrentWidget(m_tabs[tab]);
}

} // namespace tableside
