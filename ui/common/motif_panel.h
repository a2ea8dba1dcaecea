#pragma once

#include "ui/common/panel.h"

namespace tableside {

// A panel in a game's deep colour, with its motif at the right. The motif is the first thing to go when room is short.
class MotifPanel : public Panel
{
    Q_OBJECT

public:
    MotifPanel(QString game, QLayout* contents);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString m_game;
};

// Fills the area with a game's motif, inside the round corners of `card`.
void paintMotifOnCard(QPainter& painter, const QRect& card, const QRect& area, const QString& game);

} // namespace tableside
