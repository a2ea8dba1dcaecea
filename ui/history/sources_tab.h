#pragma once

#include "ui/common/play/game_tab.h"

class QStackedBarSeries;
class QValueAxis;

namespace tableside::history {

// One player's points by epoch and source.
class SourcesTab : public GameTab
{
    Q_OBJECT

public:
    explicit SourcesTab(PlayPresenter& play);

protected:
    void refresh() override;

private:
    Seat m_seat = 0;
    TapGrid* m_players;
    QStackedBarSeries* m_bars;
    QValueAxis* m_points;
};

} // namespace tableside::history
