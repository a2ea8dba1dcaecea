#include "ui/common/look/dice.h"

#include "ui/common/look/cached_pixmap.h"
#include "ui/common/look/theme.h"

namespace tableside {
namespace {

// The face is 46 wide, around the origin.
void drawFace(QPainter& painter, int face, const QColor& fill)
{
    const bool needsRim = !fill.isValid() || contrastOf(fill, theme().panel) < 1.6;
    painter.setPen(needsRim ? QPen(theme().edge, 1.6) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(QRectF(-23, -23, 46, 46), 7, 7);
    painter.setPen(Qt::NoPen);
    painter.setBrush(!fill.isValid() ? theme().edge : contrastOf(fill, theme().ink) > 4 ? theme().ink : theme().ivory);
    const std::array<QPointF, 3> pairs{QPointF(1, -1), QPointF(1, 1), QPointF(1, 0)};
    for (int pair = 0; pair < face / 2; ++pair) {
        for (const double side : {-11.5, 11.5})
            painter.drawEllipse(side * pairs[pair], 4.6, 4.6);
    }
    if (face % 2 == 1)
        painter.drawEllipse(QPointF(), 4.6, 4.6);
}

void paintScaled(QPainter& painter, const QRect& square, const QString& name, double extent, const auto& draw)
{
    const int size = square.width();
    painter.drawPixmap(square.topLeft(),
                       cachedPixmap(name, size, painter.device()->devicePixelRatio(), [&](QPainter& on) {
                           on.translate(size / 2.0, size / 2.0);
                           on.scale(size / extent, size / extent);
                           draw(on);
                       }));
}

} // namespace

void paintDieFace(QPainter& painter, const QRect& square, int face, const QColor& fill)
{
    paintScaled(painter, square, QString("face %1 %2").arg(face).arg(fill.isValid() ? fill.name() : QString()), 48,
                [&](QPainter& on) { drawFace(on, std::clamp(face, 1, 6), fill); });
}

void paintCube(QPainter& painter, const QRect& square, const QColor& fill)
{
    paintScaled(painter, square, "cube " + fill.name(), 94, [&](QPainter& on) {
        const QTransform whole = on.transform();
        const std::array sides{QTransform(0.866, 0.5, -0.866, 0.5, 0, -24.5), QTransform(0.866, 0.5, 0, 1, -21.2, 12.2),
                               QTransform(0.866, -0.5, 0, 1, 21.2, 12.2)};
        for (int side = 0; side < 3; ++side) {
            on.setTransform(sides[side] * whole);
            drawFace(on, side + 1, blended(fill, Qt::black, 0.16 * side));
        }
    });
}

} // namespace tableside
