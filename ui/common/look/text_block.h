#pragma once

#include <QFont>
#include <QStaticText>

// Shaping text is most of the cost of a repaint, and the same few words come up all game. So each is laid out once.
namespace tableside {

// The text breaks only at its own line breaks.
QSize naturalSize(const QString& text, const QFont& font);
int wrappedHeight(const QString& text, const QFont& font, int width);
// No word of the text has to be broken at this width.
int longestWordWidth(const QString& text, const QFont& font);

// Both draw in the painter's font, from the top of the area. Only names may be elided.
void paintWrapped(QPainter& painter, const QRect& area, const QString& text, bool isCentred = false);
void paintElided(QPainter& painter, const QRect& area, const QString& text, bool isCentred = false);
// Draws one line in the middle of the area's height, elided if it must be. Returns its width.
int paintLine(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::AlignmentFlag side = Qt::AlignLeft);

// Numbers in columns and counters have digits of one width, which Inter's are not.
int tabularWidth(const QString& number, const QFont& font);
void paintTabular(QPainter& painter, QPoint topLeft, const QString& number);

} // namespace tableside
