#include "ui/neutronium/map_view.h"

#include "rules/neutronium/phases.h"
#include "ui/common/mark.h"
#include "ui/common/theme.h"

#include <QGraphicsPolygonItem>
#include <QMouseEvent>

#include <numbers>

namespace tableside::neutronium {
namespace {

constexpr double hexRadius = 60;

QPointF hexCentre(int hex)
{
    const QPoint axial = Board::axial(hex);
    return 1.04 * hexRadius * QPointF(1.5 * axial.x(), std::numbers::sqrt3 * (axial.y() + axial.x() / 2.0));
}

QPointF hexCorner(int corner)
{
    const double angle = (corner - 1) * std::numbers::pi / 3;
    return hexRadius * QPointF(std::cos(angle), std::sin(angle));
}

QString lettersOf(const Segment& segment)
{
    QString letters = segment.hasStation ? MapView::tr("S", "station")
                      : segment.hasBase  ? MapView::tr("B", "base")
                                         : QString();
    if (segment.colonies > 0)
        letters += u'+' + QString::number(segment.colonies);
    if (segment.ground != Segment::Ground::Plain)
        letters += segment.ground == Segment::Ground::Deposit ? u'☢' : u'✦';
    return segment.hasPort ? letters + MapView::tr("P", "port") : letters;
}

} // namespace

class SegmentItem : public QGraphicsPolygonItem
{
public:
    struct Look {
        QColor fill;
        std::optional<Mark> mark;
        int tokens = 0;
        QString caption;
        QString offer;
        bool isOutlined = false;
        bool operator==(const Look&) const = default;
    };

    explicit SegmentItem(Place place)
        : QGraphicsPolygonItem(QPolygonF(
              {{0, 0}, hexCorner(2 * (place % 3)), hexCorner(2 * (place % 3) + 1), hexCorner(2 * (place % 3) + 2)}))
    {
        setPos(hexCentre(hexOf(place)));
    }

    QPointF middle() const { return polygon()[2] / 2; }

    void setLook(const Look& look)
    {
        if (std::exchange(m_look, look) != look)
            update();
        setZValue(look.isOutlined ? 1 : 0);
    }

    QRectF boundingRect() const override { return polygon().boundingRect().adjusted(-3, -3, 3, 3); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        const bool isMarked = m_look.isOutlined || hasFocus();
        painter->setPen(isMarked ? QPen(theme().warning, 4) : QPen(theme().quietText, 0.6));
        painter->setBrush(m_look.fill);
        painter->drawPolygon(polygon());
        const QPointF at = middle();
        painter->setPen(theme().text);
        painter->setFont(fontOf(TextSize::Body, true));
        const QString count = (m_look.tokens > 0 ? QString::number(m_look.tokens) : QString()) + m_look.offer;
        const double left = at.x() - (painter->fontMetrics().horizontalAdvance(count) + (m_look.mark ? 18 : 0)) / 2.0;
        if (m_look.mark)
            painter->drawPixmap(QRectF(left, at.y() - 17, 17, 17), m_look.mark->pixmap(51, 1), QRectF(0, 0, 51, 51));
        painter->drawText(QPointF(left + (m_look.mark ? 18 : 0), at.y() - 3), count);
        painter->setFont(fontOf(TextSize::Small));
        painter->drawText(QRectF(at.x() - 40, at.y(), 80, 18), Qt::AlignHCenter | Qt::TextDontClip, m_look.caption);
    }

private:
    Look m_look;
};

MapView::MapView(int hexes)
{
    setScene(new QGraphicsScene(this));
    for (Place place = 0; place < 3 * hexes; ++place) {
        scene()->addItem(m_items.emplace_back(new SegmentItem(place)));
        m_items.back()->setFlag(QGraphicsItem::ItemIsFocusable);
    }
    setAccessibleName(tr("Hex map"));
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setBackgroundBrush(theme().window);
}

void MapView::showUniverse(const Universe& universe, Place selected, const QMap<Place, QString>& offers)
{
    const Board& board = universe.board;
    QList<Place> exposed;
    for (const Seat seat : universe.players.seats())
        exposed += exposedSegments(universe, seat);
    for (Place place = 0; place < m_items.size(); ++place) {
        const Segment& segment = board.segments[place];
        const QString letters = lettersOf(segment);
        const QString caption = hexOf(place) == board.core && place % 3 == 1 ? tr("Core") + letters
                                : letters.isEmpty()                          ? placeName(place)
                                                                             : letters;
        QColor fill = hexOf(place) == board.core       ? theme().heat
                      : board.isRevealed[hexOf(place)] ? theme().card
                                                       : theme().line;
        if (offers.contains(place) || exposed.contains(place))
            fill = offers.contains(place) ? theme().accentWash : theme().warningWash;
        const QString offer = offers.contains(place)    ? u'→' + offers[place]
                              : exposed.contains(place) ? QStringLiteral("!")
                                                        : QString();
        m_items[place]->setLook(
            {fill, Mark::of(universe.players, segment.holder), segment.tokens, caption, offer, place == selected});
    }
}

QPoint MapView::centreOf(Place place) const
{
    return mapFromScene(m_items[place]->mapToScene(m_items[place]->middle()));
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (const qsizetype place = m_items.indexOf(static_cast<SegmentItem*>(itemAt(event->pos()))); place >= 0)
        emit tapped(int(place));
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    const int step =
        QMap<int, int>{{Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -3}, {Qt::Key_Down, 3}}.value(event->key());
    if (step != 0) {
        m_cursor = int((std::max(0, m_cursor) + step + m_items.size()) % m_items.size());
        m_items[m_cursor]->setFocus();
        viewport()->update();
    } else if (event->key() == Qt::Key_Space && m_cursor != nowhere) {
        emit tapped(m_cursor);
    } else {
        event->ignore();
    }
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    fitInView(scene()->itemsBoundingRect(), Qt::KeepAspectRatio);
}

} // namespace tableside::neutronium
