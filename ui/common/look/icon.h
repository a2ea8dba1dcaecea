#pragma once

#include <QColor>
#include <QRect>
#include <QString>

class QPainter;

namespace tableside {

int iconSize();
// Draws an icon in the middle of the area. `name` is one of those in icon.cpp, such as "undo". A size of 0 is the
// usual.
void paintIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& colour, int size = 0);

} // namespace tableside
