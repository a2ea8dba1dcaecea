#pragma once

#include <QPixmap>

namespace tableside {

// Draws a picture that a game's prompts name, in the square from (−1, −1) to (1, 1).
using PaintPicture = void (*)(QPainter& painter, const QStringList& name);

void usePictures(const QString& game, PaintPicture paint);
// `name` is a game's id and that game's own parts, such as "steam/simple/river".
QPixmap picture(const QString& name, int size, qreal pixelRatio);

} // namespace tableside
