#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside::warhammer {

// Under the standings: the chess clock, who holds each marker, and the way to concede.
class BattleSide : public GameTab
{
    Q_OBJECT

public:
    explicit BattleSide(PlayPresenter& play);

protected:
    void refresh() override;

private:
    void showClock();

    ButtonGrid* m_clock;
    ButtonGrid* m_markers;
    ButtonGrid* m_concede;
};

} // namespace tableside::warhammer
