#include "ui/common/look/theme.h"

#include "ui/common/look/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QHash>
#include <QPalette>
#include <QPixmapCache>
#include <QStandardPaths>
#include <array>
#include <cmath>

namespace tableside {
namespace {

const Theme darkTheme{{0xf4b04a, 0x35240f},
                      0x0e1116,
                      0x191e26,
                      0x28303c,
                      0x343e4c,
                      0x77849a,
                      0xf4f6f9,
                      0xaeb8c7,
                      0x12151a,
                      0x6bdca2,
                      0xffce66,
                      0xff958c,
                      0x47201f,
                      0xf5f0e4,
                      0x12151a,
                      true};
const Theme lightTheme{{0x8a4e00, 0xfcebcb},
                       0xe6eaf0,
                       0xffffff,
                       0xf1f4f8,
                       0xcdd4de,
                       0x6f7b8d,
                       0x141820,
                       0x4a5565,
                       0xffffff,
                       0x0b6b3c,
                       0x7a5200,
                       0xb0241b,
                       0xfde4e1,
                       0xfffdf6,
                       0x12151a,
                       false};

struct Look {
    Theme theme = darkTheme;
    int textPercent = 100;
    QHash<QString, std::array<Accent, 2>> gameColours; // The light ones come first.
} currentLook;

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.raised, colours.ground);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.quiet);
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.panel);
    palette.setColor(QPalette::ToolTipText, colours.text);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.on);
    return palette;
}

// Debian also has the icon font compressed, and Qt would spend a tenth of the launch on unpacking that copy. The copy
// that Qt hears of last is the one that it uses, so the system's fonts are listed first.
bool preferPlainIconFont()
{
    const QString path = QStandardPaths::locate(
        QStandardPaths::GenericDataLocation, "fonts/truetype/material-design-icons-iconfont/MaterialIcons-Regular.ttf");
    return QFontDatabase::hasFamily("Material Icons") && QFontDatabase::addApplicationFont(path) >= 0;
}

} // namespace

const Theme& theme()
{
    return currentLook.theme;
}

void applyTheme(bool isDark, int textPercent)
{
    currentLook.theme = isDark ? darkTheme : lightTheme;
    currentLook.textPercent = textPercent;
    QPixmapCache::clear();
    [[maybe_unused]] static const bool isPreferred = preferPlainIconFont();
    useFlatStyle();
    QApplication::setPalette(paletteOf(theme()));
    QApplication::setFont(fontOf(TextSize::Body));
}

void addGameColours(const QString& game, const Accent& dark, const Accent& light)
{
    currentLook.gameColours[game] = {light, dark};
}

Accent accentOf(const QString& game)
{
    return currentLook.gameColours.value(game, {lightTheme, darkTheme})[theme().isDark ? 1 : 0];
}

void useAccentOf(const QString& game)
{
    const Accent wanted = accentOf(game);
    if (std::exchange<Accent>(currentLook.theme, wanted).accent != wanted.accent)
        QApplication::setPalette(paletteOf(theme()));
}

int scaledWithText(int pixels)
{
    return pixels * currentLook.textPercent / 100;
}

bool isLargeText()
{
    return currentLook.textPercent >= 120;
}

QFont fontOf(TextSize size, bool isBold)
{
    static constexpr std::array pixels{14, 16, 18, 22, 28, 40, 56};
    // The two largest sizes are read across the table already.
    constexpr int mostForFigures = 120;
    const bool isFigure = size >= TextSize::Figure;
    const int percent = isFigure ? std::min(mostForFigures, currentLook.textPercent) : currentLook.textPercent;
    static const QStringList families{"Inter"};
    QFont font(families);
    font.setPixelSize(std::max(smallestText, pixels[size_t(size)] * percent / 100));
    font.setWeight(isFigure ? QFont::ExtraBold : isBold ? QFont::Bold : QFont::Medium);
    // Scripts that need shaping still get it; the rest are laid out several times faster.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

double contrastOf(const QColor& one, const QColor& other)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

QColor blended(const QColor& base, const QColor& tint, double share)
{
    const auto mix = [share](int from, int to) { return qRound(from + share * (to - from)); };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

} // namespace tableside
