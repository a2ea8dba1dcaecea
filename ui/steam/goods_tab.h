#pragma once

#include "ui/common/play/game_tab.h"

namespace tableside::steam {

class GoodsBoard;

// The goods display, with the chance that each cube arrives. It is also where the display is filled, and mended.
class GoodsTab : public GameTab
{
    Q_OBJECT

public:
    explicit GoodsTab(PlayScreen& screen);

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showColours();
    void answer(int index);

    Label* m_question;
    TapGrid* m_colours;
    GoodsBoard* m_board;
    QList<Choice> m_choices;
};

} // namespace tableside::steam
