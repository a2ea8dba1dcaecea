#include "ui/archive/archive_screen.h"

#include "ui/archive/keeping_bar.h"
#include "ui/archive/players_tab.h"
#include "ui/archive/plays_tab.h"
#include "ui/archive/statistics_tab.h"
#include "ui/common/layout.h"
#include "ui/common/play/notice_bar.h"
#include "ui/common/tap_button.h"

#include <QStackedWidget>

namespace tableside {

ArchiveScreen::ArchiveScreen(Journal& journal)
    : m_journal(journal)
    , m_notice(new NoticeBar)
    , m_stack(new QStackedWidget)
{
    QBoxLayout* top = row({TapButton::make({tr("Home")}, this, &ToolScreen::closed)});
    top->addSpacing(2 * gap);
    const std::array titles{tr("Plays"), tr("Players"), tr("Statistics")};
    for (const Tab tab : {PlaysPage, PlayersPage, StatisticsPage}) {
        m_buttons[tab] = TapButton::make({titles[tab]}, this, [this, tab] { showTab(tab); });
        top->addWidget(m_buttons[tab], 1);
    }
    auto* keeping = new KeepingBar(journal, m_notice);
    connect(keeping, &ArchivePanel::journalChanged, this, [this] { showTab(m_current); });
    top->addStretch(1);
    top->addWidget(keeping);
    setLayout(column({top, {m_stack, 1}, m_notice}, gap));

    m_notice->inform(tr("Nothing is lost here: a deleted play can be brought back."));
    try {
        journal.fillCaches();
    } catch (const Refusal& refusal) {
        m_notice->warn(refusal.cause().toString());
    }
    showTab(PlaysPage);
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
    m_buttons[m_current]->setLit(false);
    m_current = tab;
    m_buttons[tab]->setLit(true);
    m_tabs[tab]->reload();
    m_stack->setCurrentWidget(m_tabs[tab]);
}

} // namespace tableside
