#pragma once

#include <QColor>
#include <QFont>

namespace tableside {

// A game's two colours.
struct Accent {
    QColor accent; // A solid fill of it means "now".
    QColor deep;   // The prompt sits on it.
};

struct Theme : Accent {
    QColor ground;
    QColor panel;
    QColor raised;
    QColor line;
    QColor edge;
    QColor text;
    QColor quiet;
    QColor on; // This is for text on `accent` or `warn`.
    QColor good;
    QColor warn;
    QColor bad;
    QColor badFill;
    QColor ivory;
    QColor ink; // This is for text and pips on `ivory`.
    bool isDark = true;
};

const Theme& theme();
// Sets the application's style, palette and font.
void applyTheme(bool isDark = true, int textPercent = 100);

void addGameColours(const QString& game, const Accent& dark, const Accent& light);
Accent accentOf(const QString& game);
// Screens that are built from now on have this game's colours. With no game they have the app's own.
void useAccentOf(const QString& game);

// Scales a length with the size of the text, as the height of a row needs.
int scaledWithText(int pixels);
// The text is so large that screens must give up their side panels and second lines.
bool isLargeText();

enum class TextSize { Caption, Body, Lead, Title, Question, Figure, Hero };
QFont fontOf(TextSize size, bool isBold = false);

// This is the smallest target that a finger can hit.
inline constexpr int touchSize = 44;
inline constexpr int mainButtonHeight = 56;
inline constexpr int smallestText = 14;
inline constexpr int gap = 8;
inline constexpr int panelGap = 12;
inline constexpr int panelPadding = 16;
inline constexpr int tagRadius = 6;
inline constexpr int buttonRadius = 10;
inline constexpr int answerRadius = 12;
inline constexpr int panelRadius = 14;

// WCAG's ratio, from 1 to 21.
double contrastOf(const QColor& one, const QColor& other);
QColor blended(const QColor& base, const QColor& tint, double share);

} // namespace tableside
