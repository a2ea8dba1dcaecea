#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside {

class LineChart;
class TapGrid;

// Charts each measure by round, with a line for each player.
class ChartsPanel : public GameTab
{
    Q_OBJECT

public:
    explicit ChartsPanel(PlayPresenter& play);

protected:
    void refresh() override;

private:
    QList<int> m_measures; // Each button charts one of these. One past the last measure is the score.
    int m_chosen = 0;
    TapGrid* m_buttons;
    LineChart* m_chart;
};

} // namespace tableside
