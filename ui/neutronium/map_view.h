#pragma once

#include "rules/neutronium/universe.h"

#include <QGraphicsView>

namespace tableside::neutronium {

class HubItem;
class SegmentItem;

// The hexes as they lie on the table.
class MapView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit MapView(int hexes);

    // `costs` are the actions that a tap on each of those segments would take.
    void showUniverse(const Universe& universe, const QList<Place>& selected, const QMap<Place, int>& costs);
    // Marks the segment that the keyboard is on, if any.
    void showCursor(Place cursor);
    // The nearest segment in a direction, or the same one at the edge of the board.
    Place nextTo(Place place, QPointF direction) const;
    QPoint centreOf(Place place) const;

signals:
    void tapped(int place);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    // The keys are the tab's.
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<SegmentItem*> m_items;
    QList<HubItem*> m_hubs;
};

} // namespace tableside::neutronium
