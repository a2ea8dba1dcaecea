#include "ui/common/mark.h"

#include "ui/common/cached_pixmap.h"
#include "ui/common/theme.h"

#include <numbers>

namespace tableside {
namespace {

QPolygonF outline(int corners, double turn, double innerRadius = 1)
{
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + turn) / corners;
        points << (corner % 2 == 0 ? 1 : innerRadius) * QPointF(std::sin(angle), -std::cos(angle));
    }
    return points;
}

QPolygonF shapeOf(Seat seat)
{
    const std::array shapes{outline(40, 0),
                            QPolygonF(QRectF(-0.85, -0.85, 1.7, 1.7)),
                            QPolygonF({{0, -0.95}, {1, 0.85}, {-1, 0.85}}),
                            outline(4, 0),
                            outline(10, 0, 0.5),
                            QPolygonF({{0, 0.95}, {1, -0.85}, {-1, -0.85}})};
    return shapes[seat % shapes.size()];
}

} // namespace

Mark Mark::of(const QString& colour, Seat seat)
{
    static constexpr std::array<QRgb, playerColours.size()> shades{
        0xd1352b, 0x1f6fd0, 0x1d9460, 0xf0c222, 0x8a4bbf, 0x26262b, 0xee8420, 0xee8fbd, 0x86562d, 0xfafafa, 0x8c9196};
    for (size_t index = 0; index < shades.size(); ++index) {
        if (colour.compare(playerColours[index], Qt::CaseInsensitive) == 0)
            return {seat, shades[index]};
    }
    const QColor named = QColor::fromString(colour);
    return {seat, named.isValid() ? named : QColor(shades[seat % shades.size()])};
}

std::optional<Mark> Mark::of(const Players& players, std::optional<Seat> seat)
{
    return seat ? std::optional(of(players, *seat)) : std::nullopt;
}

QPixmap Mark::pixmap(int size, qreal pixelRatio) const
{
    const QString name = QString::asprintf("mark %d %x %x", seat, colour.rgb(), theme().text.rgb());
    return cachedPixmap(name, size, pixelRatio, [&](QPainter& painter) {
        painter.translate(size / 2.0, size / 2.0);
        painter.scale(size / 2.0 - 1, size / 2.0 - 1);
        painter.setPen(QPen(theme().text, 2.4 / size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        painter.drawPolygon(shapeOf(seat));
    });
}

void Mark::paint(QPainter& painter, const QRect& square) const
{
    painter.drawPixmap(square.topLeft(), pixmap(square.width(), painter.device()->devicePixelRatio()));
}

} // namespace tableside
