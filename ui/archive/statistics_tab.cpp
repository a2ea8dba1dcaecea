#include "ui/archive/statistics_tab.h"

#include "tables/roles.h"
#include "ui/common/chart_view.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"
#include "ui/common/tap_grid.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QComboBox>
#include <QHorizontalBarSeries>
#include <QValueAxis>

namespace tableside {

StatisticsTab::StatisticsTab(Journal& journal, NoticeBar* notice)
    : ArchivePanel(journal, notice)
    , m_totals(new StatisticsModel(journal.database(), this))
    , m_groups(new TapGrid)
    , m_game(gameDropDown())
    , m_player(dropDown(tr("Player")))
    , m_chart(new ChartView(tr("Wins")))
    , m_none(Label::quiet(tr("No finished plays have anything to count here."), TextSize::Lead))
{
    m_groups->setTabs({tr("By player"), tr("By game"), tr("By map"), tr("By faction"), tr("Head to head")});
    auto* table = new GridView(m_totals, {});
    table->setAccessibleName(tr("Totals"));
    table->setRowHeight(54);
    m_none->setAlignment(Qt::AlignCenter);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(
        column({m_groups,
                row({{m_game, 1}, {m_player, 1}}),
                {stacking({{table, 1}, {new Panel(theme().panel, column({{m_chart, 1}, {m_none, 1}}, gap)), 1}}), 1}}));

    connect(m_groups, &TapGrid::tapped, this, [this](int index) {
        m_by = StatisticsModel::By(index);
        showTotals();
    });
    for (QComboBox* box : {m_game, m_player})
        connect(box, &QComboBox::currentIndexChanged, this, &StatisticsTab::showTotals);
}

void StatisticsTab::refresh()
{
    const QSignalBlocker quiet(m_player);
    const QVariant chosen = m_player->currentData();
    m_player->clear();
    m_player->addItem(tr("All players"));
    for (const Player& player : journal().knownPlayers())
        m_player->addItem(player.name, player.uuid);
    m_player->setCurrentIndex(std::max(0, m_player->findData(chosen)));
    showTotals();
}

void StatisticsTab::showTotals()
{
    // Head to head needs a chosen player.
    if (m_by == StatisticsModel::By::Opponent && m_player->currentIndex() == 0 && m_player->count() > 1)
        return m_player->setCurrentIndex(1);
    m_groups->choose(int(m_by));
    guarded(
        [this] { m_totals->showTotals(m_by, m_game->currentData().toString(), m_player->currentData().toString()); });
    m_none->setVisible(m_totals->rowCount() == 0);
    m_chart->setVisible(m_totals->rowCount() > 0);
    drawChart();
}

void StatisticsTab::drawChart()
{
    QChart* chart = m_chart->chart();
    chart->removeAllSeries();
    for (QAbstractAxis* axis : chart->axes()) {
        chart->removeAxis(axis);
        delete axis;
    }
    auto* wins = new QBarSet(asHtml(tr("Wins")));
    auto* plays = new QBarSet(asHtml(tr("Plays")));
    auto* names = new QBarCategoryAxis;
    constexpr int mostBars = 8;
    constexpr int widestName = 180;
    const QFontMetrics metrics(fontOf(TextSize::Caption));
    // Bars are added from the bottom up, so that they are in the order of the table.
    for (int line = std::min(m_totals->rowCount(), mostBars) - 1; line >= 0; --line) {
        const QModelIndex index = m_totals->index(line, 0);
        const QString game = m_game->currentIndex() == 0 ? index.data(SubtitleRole).toString() : QString();
        QString name = metrics.elidedText(Text::join({index.data().toString(), game}, " · ").toString(), Qt::ElideRight,
                                          scaledWithText(widestName));
        // An axis drops a name that it has already.
        while (names->categories().contains(asHtml(name)))
            name += QChar(0x200B);
        names->append(asHtml(name));
        wins->append(m_totals->numberAt(line, StatisticsModel::Wins));
        plays->append(m_totals->numberAt(line, StatisticsModel::Plays));
    }
    auto* series = new QHorizontalBarSeries;
    series->append({wins, plays});
    chart->addSeries(series);
    wins->setColor(theme().accent);
    plays->setColor(theme().edge);
    plays->setPen(Qt::NoPen);
    wins->setPen(Qt::NoPen);
    auto* counts = new QValueAxis;
    m_chart->addAxis(names, Qt::AlignLeft);
    m_chart->addAxis(counts, Qt::AlignBottom);
    series->attachAxis(names);
    series->attachAxis(counts);
    ChartView::fitAxis(counts, 0, std::max({1.0, plays->at(plays->count() - 1), wins->at(wins->count() - 1)}));
}

} // namespace tableside
