#pragma once

#include "rules/neutronium/universe.h"

#include <QGraphicsView>

namespace tableside::neutronium {

class SegmentItem;

// The hexes as they lie on the table. Arrow keys move from segment to segment, and Space taps one.
class MapView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit MapView(int hexes);

    // `offers` labels the segments that a tap would go to.
    void showUniverse(const Universe& universe, Place selected, const QMap<Place, QString>& offers);
    QPoint centreOf(Place place) const;

signals:
    void tapped(int place);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<SegmentItem*> m_items;
    Place m_cursor = nowhere;
};

} // namespace tableside::neutronium
