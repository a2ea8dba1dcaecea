#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside {
class GridModel;
class GridView;
class Label;
} // namespace tableside

namespace tableside::warhammer {

class DamageModel;

// Each player's luck against the exact odds, the score by round, and the damage dealt and taken by each unit.
class ReportTab : public GameTab
{
    Q_OBJECT

public:
    explicit ReportTab(PlayPresenter& play);

protected:
    void refresh() override;

private:
    Label* m_luck;
    GridModel* m_scores;
    GridView* m_scoresView;
    DamageModel* m_damage;
};

} // namespace tableside::warhammer
