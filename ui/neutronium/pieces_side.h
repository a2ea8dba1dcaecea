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
    explicit PiecesSide(PlayScreen& screen);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void refresh() override;

private:
    GridModel* m_model;
    GridView* m_view;
};

} // namespace tableside::neutronium
