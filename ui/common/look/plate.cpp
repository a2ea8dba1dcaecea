#include "ui/common/look/plate.h"

#include "ui/common/look/cached_pixmap.h"

namespace tableside {

void Plate::paint(QPainter& painter, const QRect& rect) const
{
    if (!fill.isValid() && !edge.isValid())
        return;
    const int corner = std::min({radius, rect.width() / 2, rect.height() / 2});
    const auto draw = [&](QPainter& on, const QRectF& area) {
        const double inset = edge.isValid() ? edgeWidth / 2.0 : 0;
        on.setPen(edge.isValid() ? QPen(edge, edgeWidth, isDashed ? Qt::DashLine : Qt::SolidLine) : QPen(Qt::NoPen));
        on.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
        on.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), corner - inset, corner - inset);
    };
    if (isDashed || corner < edgeWidth) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        draw(painter, rect);
        painter.restore();
        return;
    }
    // Only the corners are copied from a drawing. The rest is plain fills, which are several times faster.
    const auto code = [](const QColor& colour) { return colour.isValid() ? colour.rgba() : 0; };
    const QPixmap corners = cachedPixmap("plate" + keyOf(code(fill), code(edge), edgeWidth), 2 * corner + 2,
                                         painter.device()->devicePixelRatio(),
                                         [&](QPainter& on) { draw(on, QRect(0, 0, 2 * corner + 2, 2 * corner + 2)); });
    const double side = corner * corners.devicePixelRatio();
    for (const int across : {0, 1}) {
        for (const int down : {0, 1})
            painter.drawPixmap(
                QPointF(rect.left() + across * (rect.width() - corner), rect.top() + down * (rect.height() - corner)),
                corners, QRectF(across * (corners.width() - side), down * (corners.height() - side), side, side));
    }
    const QRect tall = rect.adjusted(corner, 0, -corner, 0);
    const QRect wide = rect.adjusted(0, corner, 0, -corner);
    const auto fillWith = [&](const QColor& colour, std::initializer_list<QRect> parts) {
        for (const QRect& part : colour.isValid() ? parts : std::initializer_list<QRect>())
            painter.fillRect(part, colour);
    };
    fillWith(
        fill,
        {tall, {wide.topLeft(), QSize(corner, wide.height())}, {tall.right() + 1, wide.top(), corner, wide.height()}});
    fillWith(edge, {{tall.topLeft(), QSize(tall.width(), edgeWidth)},
                    tall.adjusted(0, tall.height() - edgeWidth, 0, 0),
                    {wide.topLeft(), QSize(edgeWidth, wide.height())},
                    wide.adjusted(wide.width() - edgeWidth, 0, 0, 0)});
}

} // namespace tableside
