#pragma once

#include <QPixmap>
#include <QStringList>

namespace tableside {

// Draws a picture that a game's prompts name, in the square from (−1, −1) to (1, 1).
using PaintPicture = void (*)(QPainter& painter, const QStringList& name);

void usePictures(const QString& game, PaintPicture paint);

// `name` is a game's id and that game's own parts, such as "steam/simple/river". There are also "die/4", "icon/on",
// "emblem/steam" and "logo".
void paintPicture(QPainter& painter, const QRect& square, const QString& name);

// These two draw the files in resources/motifs. A motif fills the area's height, and spills over its sides.
void paintEmblem(QPainter& painter, const QRect& square, const QString& game);
void paintMotif(QPainter& painter, const QRect& area, const QString& game);

} // namespace tableside
