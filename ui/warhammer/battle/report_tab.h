#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside {
class Label;
}

namespace tableside::warhammer {

class BoardModel;

// Each player's luck against the exact odds, and the damage dealt and taken by each unit.
class ReportTab : public GameTab
{
    Q_OBJECT

public:
    explicit ReportTab(PlayScreen& screen);

protected:
    void refresh() override;

private:
    Label* m_luck;
    BoardModel* m_damage;
};

} // namespace tableside::warhammer
