#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside::warhammer {

// Under the standings: the chess clock, and short ways to the objectives, stratagems and score.
class BattleSide : public GameTab
{
    Q_OBJECT

public:
    explicit BattleSide(PlayScreen& screen);

protected:
    void refresh() override;

private:
    void showClock();

    TapGrid* m_clock;
    TapGrid* m_shortcuts;
    QStringList m_promptIds;
};

} // namespace tableside::warhammer
