#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside::warhammer {

// Under the standings: the chess clock, who holds each marker, and short ways to the stratagems and score.
class BattleSide : public GameTab
{
    Q_OBJECT

public:
    explicit BattleSide(PlayScreen& screen);

protected:
    void refresh() override;

private:
    void showClock();
    void showMarkers();
    void showShortcuts();

    TapGrid* m_clock;
    TapGrid* m_markers;
    TapGrid* m_shortcuts;
    QStringList m_promptIds;
    QList<std::optional<Seat>> m_holders;
};

} // namespace tableside::warhammer
