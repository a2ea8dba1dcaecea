#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside {
class GridModel;
class GridView;
} // namespace tableside

namespace tableside::steam {

// The goods display, with the chance that each cube arrives.
class GoodsTab : public GameTab
{
    Q_OBJECT

public:
    explicit GoodsTab(PlayScreen& screen);

protected:
    void refresh() override;

private:
    GridModel* m_model;
    GridView* m_view;
};

} // namespace tableside::steam
