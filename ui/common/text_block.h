#pragma once

#include <QFont>
#include <QStaticText>

// Shaping text is most of the cost of a repaint, and the same few words come up all game. So each is laid out once.
namespace tableside {

// The text breaks only at its own line breaks.
QSize naturalSize(const QString& text, const QFont& font);
int wrappedHeight(const QString& text, const QFont& font, int width);
// Both draw in the painter's font, from the top of the area.
void paintWrapped(QPainter& painter, const QRect& area, const QString& text, bool isCentred = false);
void paintElided(QPainter& painter, const QRect& area, const QString& text, bool isCentred = false);

} // namespace tableside
