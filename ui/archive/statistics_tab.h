#pragma once

#include "tables/statistics_model.h"
#include "ui/archive/archive_panel.h"

namespace tableside {

class ChartView;
class Label;
class TapGrid;

// Totals of the finished plays, as a table and a chart.
class StatisticsTab : public ArchivePanel
{
    Q_OBJECT

public:
    StatisticsTab(Journal& journal, NoticeBar* notice);

    void refresh() override;

private:
    void showTotals();
    void drawChart();

    StatisticsModel::By m_by = StatisticsModel::By::Player;
    StatisticsModel* m_totals;
    TapGrid* m_groups;
    QComboBox* m_game;
    QComboBox* m_player;
    ChartView* m_chart;
    Label* m_none;
};

} // namespace tableside
