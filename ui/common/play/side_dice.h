#pragma once

#include "rules/core/prompt.h"
#include "ui/common/drawing.h"

namespace tableside {

// One side of a battle: the dice that it picks up, in its colour, each with its reason.
class SideDice : public Drawing
{
    Q_OBJECT

public:
    explicit SideDice(Players players);
    void showSide(const DiceSide& side);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int headingHeight() const;
    int wordsHeight(int width) const;
    int columnWidth(int width) const;

    Players m_players;
    DiceSide m_side;
};

} // namespace tableside
