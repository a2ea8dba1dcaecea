#pragma once

#include <QStringList>

class QPainter;

namespace tableside::steam {

// A hex with its track, or a cube. `name` is its kind, then its terrain, exits, work, city letter or colour.
void paintTile(QPainter& painter, const QStringList& name);

} // namespace tableside::steam
