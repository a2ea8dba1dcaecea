#pragma once

#include <QColor>
#include <QFont>

namespace tableside {

struct Theme {
    QColor window;
    QColor card;
    QColor line;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor onAccent;
    QColor accentWash;
    QColor warning;
    QColor warningWash;
    QColor heat;
};

const Theme& theme();
// Sets the application's style, palette and font.
void applyTheme(bool isDark = false, int textPercent = 100);
// Scales a length with the size of the text, as the height of a row needs.
int scaledWithText(int pixels);

enum class TextSize { Small, Body, Large, Heading, Display };
QFont fontOf(TextSize size, bool isBold = false);

// This is the smallest target that a finger can hit.
inline constexpr int touchSize = 44;
inline constexpr int gap = 8;

} // namespace tableside
