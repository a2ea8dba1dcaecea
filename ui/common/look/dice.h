#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace tableside {

// A flat face is a value. A hollow one, which has no fill, fails or does not count.
void paintDieFace(QPainter& painter, const QRect& square, int face, const QColor& fill);
// A cube is a die that is still to be rolled.
void paintCube(QPainter& painter, const QRect& square, const QColor& fill);

} // namespace tableside
