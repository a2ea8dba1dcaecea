#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside {
class GridModel;
class GridView;
} // namespace tableside

namespace tableside::neutronium {

// Everyone's pieces and cards, under the standings.
class PiecesSide : public GameTab
{
    Q_OBJECT

public:
    explicit PiecesSide(PlayPresenter& play);

protected:
    void refresh() override;

private:
    GridModel* m_model;
    GridView* m_view;
};

} // namespace tableside::neutronium
