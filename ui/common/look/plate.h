#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace tableside {

// A flat rounded rectangle, which is behind nearly everything. An invalid colour is not drawn.
struct Plate {
    QColor fill;
    int radius = 0;
    QColor edge;
    int edgeWidth = 1;
    bool isDashed = false; // It stands for something empty, gone or unknown.

    void paint(QPainter& painter, const QRect& rect) const;
};

} // namespace tableside
