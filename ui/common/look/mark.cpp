#include "ui/common/look/mark.h"

#include "ui/common/look/cached_pixmap.h"
#include "ui/common/look/theme.h"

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

// These go by the order of `playerColours`.
QPolygonF shapeOf(int shape)
{
    const double arm = 0.36;
    const std::array shapes{outline(40, 0),
                            QPolygonF(QRectF(-0.85, -0.85, 1.7, 1.7)),
                            QPolygonF({{0, -0.95}, {1, 0.85}, {-1, 0.85}}),
                            outline(4, 0),
                            outline(10, 0, 0.5),
                            QPolygonF({{0, 0.95}, {1, -0.85}, {-1, -0.85}}),
                            outline(6, 0),
                            QPolygonF(QRectF(-arm, -0.95, 2 * arm, 1.9)).united(QRectF(-0.95, -arm, 1.9, 2 * arm)),
                            outline(5, 0),
                            outline(8, 0, 0.42),
                            QPolygonF({{0.95, 0}, {-0.85, 1}, {-0.85, -1}})};
    return shapes[shape % shapes.size()];
}

bool isFaint(const QColor& colour)
{
    return contrastOf(colour, theme().raised) < 3;
}

} // namespace

Mark Mark::of(const QString& colour, Seat seat)
{
    using Shades = std::array<QRgb, playerColours.size()>;
    static constexpr Shades onDark{0xff6b62, 0x5ca8ff, 0x45cc85, 0xffdd4a, 0xc48cff, 0x07080a,
                                   0xff9a3d, 0xff9ccb, 0xb9855a, 0xfafafa, 0x9aa3ad};
    static constexpr Shades onLight{0xc92a22, 0x1662c4, 0x12783f, 0xf2c200, 0x7e3cc2, 0x1b1e24,
                                    0xc85a00, 0xcf3f8c, 0x7a4a22, 0xfafafa, 0x6b7480};
    const Shades& shades = theme().isDark ? onDark : onLight;
    for (int index = 0; index < int(shades.size()); ++index) {
        if (colour.compare(QLatin1String(playerColours[index]), Qt::CaseInsensitive) == 0)
            return {index, shades[index]};
    }
    const QColor named = QColor::fromString(colour);
    return {int(shades.size()) - 1 - seat, named.isValid() ? named : QColor(shades[shades.size() - 1 - seat])};
}

Mark Mark::of(const Players& players, Seat seat)
{
    Mark mark = of(players[seat].colour, seat);
    // A record may give two players one colour.
    for (Seat earlier = 0; earlier < seat; ++earlier) {
        if (of(players[earlier].colour, earlier) == mark)
            mark.shape += seat - earlier;
    }
    return mark;
}

QColor Mark::lineColour() const
{
    return !isFaint(colour) ? colour : colour.saturation() > 100 && !theme().isDark ? theme().warn : theme().quiet;
}

std::optional<Mark> Mark::of(const Players& players, std::optional<Seat> seat)
{
    return seat ? std::optional(of(players, *seat)) : std::nullopt;
}

QPixmap Mark::pixmap(int size, qreal pixelRatio) const
{
    const QString name = "mark" + keyOf(shape, colour.rgb(), theme().text.rgb());
    return cachedPixmap(name, size, pixelRatio, [&](QPainter& painter) {
        painter.translate(size / 2.0, size / 2.0);
        painter.scale(size / 2.0 - 1, size / 2.0 - 1);
        painter.setPen(
            QPen(isFaint(colour) ? theme().text : colour, 3.0 / size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        painter.drawPolygon(shapeOf(shape));
    });
}

void Mark::paint(QPainter& painter, const QRect& square) const
{
    painter.drawPixmap(square.topLeft(), pixmap(square.width(), painter.device()->devicePixelRatio()));
}

} // namespace tableside
