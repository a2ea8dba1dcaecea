#pragma once

#include <QStringList>

class QPainter;

namespace tableside::steam {

// A hex with its track. `name` is the kind of tile, then its terrain, exits, work or city letter.
void paintTile(QPainter& painter, const QStringList& name);

} // namespace tableside::steam
