#include "ui/neutronium/map_view.h"

#include "presenters/neutronium/map_presenter.h"
#include "rules/neutronium/routes.h"
#include "ui/common/look/theme.h"
#include "ui/neutronium/segment_item.h"

#include <QMouseEvent>

namespace tableside::neutronium {

MapView::MapView(int hexes)
{
    setScene(new QGraphicsScene(this));
    for (Place place = 0; place < 3 * hexes; ++place)
        scene()->addItem(m_items.emplace_back(new SegmentItem(place)));
    for (int hex = 0; hex < hexes; ++hex)
        scene()->addItem(m_hubs.emplace_back(new HubItem(hex)));
    setAccessibleName(tr("Hex map"));
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void MapView::showUniverse(const Universe& universe, const QList<Place>& selected, const QMap<Place, int>& costs)
{
    const Board& board = universe.board;
    QList<Place> exposed;
    for (const Seat seat : universe.players.seats())
        exposed += exposedSegments(universe, seat);
    for (Place place = 0; place < m_items.size(); ++place) {
        const Segment& segment = board.segments[place];
        const std::optional<Mark> mark = Mark::of(universe.players, segment.holder);
        const QColor paper = board.isRevealed[hexOf(place)] ? theme().raised : theme().ground;
        m_items[place]->setLook({.fill = mark                         ? blended(paper, mark->colour, 0.25)
                                         : hexOf(place) == board.core ? theme().deep
                                                                      : paper,
                                 .mark = mark,
                                 .tokens = segment.tokens,
                                 .letters = lettersOf(segment),
                                 .cost = costs.contains(place) ? std::optional(costs[place]) : std::nullopt,
                                 .isAttack = segment.isRivalsOf(universe.player()),
                                 .isExposed = exposed.contains(place),
                                 .isSelected = selected.contains(place),
                                 .hasCursor = m_items[place]->look().hasCursor});
    }
    for (int hex = 0; hex < m_hubs.size(); ++hex)
        m_hubs[hex]->setSigns(hex == board.core, isWormholeEnd(universe, hex));
}

void MapView::showCursor(Place cursor)
{
    for (Place place = 0; place < m_items.size(); ++place) {
        SegmentItem::Look look = m_items[place]->look();
        look.hasCursor = place == cursor;
        m_items[place]->setLook(look);
    }
}

Place MapView::nextTo(Place place, QPointF direction) const
{
    Place nearest = place;
    double least = std::numeric_limits<double>::max();
    for (Place other = 0; other < m_items.size(); ++other) {
        const QPointF apart = m_items[other]->middle() - m_items[place]->middle();
        const double ahead = QPointF::dotProduct(apart, direction);
        const double aside = std::abs(apart.x() * direction.y() - apart.y() * direction.x());
        // Straying counts against a segment, so that a run of presses keeps to a line.
        if (const double distance = ahead + 2 * aside; ahead > 1 && aside < 2 * ahead && distance < least - 0.01) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

QPoint MapView::centreOf(Place place) const
{
    return mapFromScene(m_items[place]->middle());
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    const auto isHit = [point = mapToScene(event->pos())](const SegmentItem* item) {
        return item->contains(item->mapFromScene(point));
    };
    if (const auto hit = std::ranges::find_if(m_items, isHit);
        hit != m_items.end() && event->button() == Qt::LeftButton)
        emit tapped(int(hit - m_items.begin()));
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    event->ignore();
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    fitInView(scene()->itemsBoundingRect(), Qt::KeepAspectRatio);
}

} // namespace tableside::neutronium
