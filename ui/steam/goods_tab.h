#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside {
class PromptBar;
}

namespace tableside::steam {

class GoodsBoard;

// The goods display, with the chance that each cube arrives. It is also where the display is filled, and mended.
class GoodsTab : public AnswerTab
{
    Q_OBJECT

public:
    explicit GoodsTab(PlayPresenter& play);

protected:
    void refresh() override;

private:
    GoodsBoard* m_board;
    PromptBar* m_bar;
};

} // namespace tableside::steam
