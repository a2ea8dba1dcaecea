#include "ui/neutronium/segment_item.h"

#include "rules/neutronium/board.h"
#include "ui/common/look/theme.h"

#include <QPainter>
#include <QtMath>

#include <numbers>

namespace tableside::neutronium {
namespace {

constexpr double hexRadius = 60;
constexpr double discRadius = 9.5;

QPointF hexCorner(int corner)
{
    const double angle = (corner - 1) * std::numbers::pi / 3;
    return hexRadius * QPointF(std::cos(angle), std::sin(angle));
}

// However small the map is drawn, its text stays large enough to read.
QFont mapFont(const QPainter& painter, int pixels, bool isBold)
{
    QFont font = fontOf(TextSize::Body, isBold);
    font.setPixelSize(std::max(pixels, qCeil(smallestText / painter.worldTransform().m11())));
    return font;
}

void drawCentred(QPainter& painter, QPointF centre, const QString& text, int pixels, bool isBold = false)
{
    painter.setFont(mapFont(painter, pixels, isBold));
    painter.drawText(QRectF(centre - QPointF(40, 20), QSizeF(80, 40)), Qt::AlignCenter, text);
}

void drawDisc(QPainter& painter, QPointF centre, const QString& text, const QColor& fill, const QColor& ink)
{
    painter.setPen(QPen(ink, 1.2));
    painter.setBrush(fill);
    painter.drawEllipse(centre, discRadius, discRadius);
    painter.setPen(ink);
    drawCentred(painter, centre, text, 13, true);
}

} // namespace

QPointF hexCentre(int hex)
{
    const QPoint axial = Board::axial(hex);
    return 1.04 * hexRadius * QPointF(1.5 * axial.x(), std::numbers::sqrt3 * (axial.y() + axial.x() / 2.0));
}

SegmentItem::SegmentItem(Place place)
    : QGraphicsPolygonItem(QPolygonF(
          {{0, 0}, hexCorner(2 * (place % 3)), hexCorner(2 * (place % 3) + 1), hexCorner(2 * (place % 3) + 2)}))
    , m_place(place)
{
    setPos(hexCentre(hexOf(place)));
}

void SegmentItem::setLook(const Look& look)
{
    if (std::exchange(m_look, look) != look)
        update();
    setZValue(look.hasCursor ? 2 : look.isSelected ? 1 : 0);
}

QRectF SegmentItem::boundingRect() const
{
    return polygon().boundingRect().adjusted(-3, -3, 3, 3);
}

void SegmentItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const auto outline = [](const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
        return QPen(colour, width, style, Qt::FlatCap, Qt::RoundJoin);
    };
    painter->setPen(m_look.isSelected ? outline(theme().accent, 4) : outline(theme().edge, 1));
    painter->setBrush(m_look.fill);
    painter->drawPolygon(polygon());
    if (m_look.hasCursor) {
        painter->setPen(outline(theme().text, 3, Qt::DotLine));
        painter->setBrush(Qt::NoBrush);
        painter->drawPolygon(polygon());
    }
    paintContents(*painter);
}

// The pieces go in the middle, the name toward one sharp corner and a cost or a warning toward the other.
void SegmentItem::paintContents(QPainter& painter) const
{
    const QPointF centre = polygon()[2] / 2;
    const QPointF along = (polygon()[3] - polygon()[1]) * 0.29;
    const bool isEmpty = !m_look.mark && m_look.letters.isEmpty();
    // A small map has no room for a name beside the pieces. The panel gives it when the segment is tapped.
    painter.setPen(theme().quiet);
    if (isEmpty || painter.worldTransform().m11() >= 1.4)
        drawCentred(painter, isEmpty ? centre : centre - along, placeName(m_place), isEmpty ? 13 : 10);
    painter.setPen(theme().text);

    const double apart = m_look.mark && !m_look.letters.isEmpty() ? 9 : 0;
    if (m_look.mark) {
        constexpr int markSize = 17;
        const QString count = m_look.tokens > 0 ? QString::number(m_look.tokens) : QString();
        const double width = QFontMetricsF(mapFont(painter, 17, true)).horizontalAdvance(count);
        const QPointF left = centre - QPointF((markSize + width) / 2, apart);
        painter.drawPixmap(QRectF(left.x(), left.y() - markSize / 2.0, markSize, markSize),
                           m_look.mark->pixmap(3 * markSize, 1), QRectF(0, 0, 3 * markSize, 3 * markSize));
        drawCentred(painter, left + QPointF(markSize + width / 2, 0), count, 17, true);
    }
    drawCentred(painter, centre + QPointF(0, apart), m_look.letters,
                !m_look.mark                ? 20
                : m_look.letters.size() > 3 ? 10
                                            : 14,
                true);
    // In no player's colour, so that a cost is not taken for tokens.
    if (m_look.cost)
        drawDisc(painter, centre + along, QString::number(*m_look.cost), m_look.isAttack ? theme().text : theme().panel,
                 m_look.isAttack ? theme().panel : theme().accent);
    else if (m_look.isExposed)
        drawDisc(painter, centre + along, QStringLiteral("!"), theme().badFill, theme().bad);
}

HubItem::HubItem(int hex)
{
    setPos(hexCentre(hex));
    setZValue(3);
}

void HubItem::setSigns(bool isCore, bool isWormhole)
{
    if (isCore != m_isCore || isWormhole != m_isWormhole)
        update();
    m_isCore = isCore;
    m_isWormhole = isWormhole;
}

QRectF HubItem::boundingRect() const
{
    return {-15, -15, 30, 30};
}

void HubItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (m_isCore)
        drawDisc(*painter, {}, QStringLiteral("α"), theme().deep, theme().text);
    if (!m_isWormhole)
        return;
    painter->setPen(QPen(theme().accent, 2));
    painter->setBrush(Qt::NoBrush);
    painter->drawEllipse(QPointF(), 12, 12);
    if (!m_isCore)
        painter->drawEllipse(QPointF(), 6, 6);
}

} // namespace tableside::neutronium
