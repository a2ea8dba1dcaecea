#include "ui/common/motif_panel.h"

#include "ui/common/look/picture.h"

#include <QPainter>
#include <QPainterPath>

namespace tableside {

MotifPanel::MotifPanel(QString game, QLayout* contents)
    : Panel(accentOf(game).deep, contents)
    , m_game(std::move(game))
{
}

void MotifPanel::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int roomForWords = 600;
    const int room = std::min(width() - roomForWords, 300);
    setContentsMargins(0, 0, isLargeText() || room < 200 ? 0 : room, 0);
}

void MotifPanel::paintEvent(QPaintEvent* event)
{
    Panel::paintEvent(event);
    if (const int room = contentsMargins().right(); room > 0) {
        QPainter painter(this);
        paintMotifOnCard(painter, rect(), rect().adjusted(width() - room, 0, 0, 0), m_game);
    }
}

void paintMotifOnCard(QPainter& painter, const QRect& card, const QRect& area, const QString& game)
{
    QPainterPath outline;
    outline.addRoundedRect(card, panelRadius, panelRadius);
    painter.save();
    painter.setClipPath(outline);
    paintMotif(painter, area, game);
    painter.restore();
}

} // namespace tableside
