#include "ui/common/look/icon.h"

#include "ui/common/look/cached_pixmap.h"
#include "ui/common/look/theme.h"

#include <QFontInfo>
#include <QHash>

namespace tableside {
namespace {

struct Glyph {
    char16_t material = 0;
    char16_t plain = u' '; // It stands in where the icon font is not installed.
};

Glyph glyphOf(const QString& name)
{
    static const QHash<QString, Glyph> glyphs{
        {"aboard", {0xea77, u'⇥'}},   {"add", {0xe145, u'+'}},     {"adjust", {0xe429, u'±'}},
        {"anchor", {0xf1cd, u'⚓'}},   {"armies", {0xf233, u'⚔'}},  {"arrow", {0xe5c8, u'→'}},
        {"back", {0xe5c4, u'←'}},     {"board", {0xe9b0, u'▦'}},   {"bolt", {0xea0b, u'↯'}},
        {"book", {0xea19, u'¶'}},     {"box", {0xe1a1, u'▣'}},     {"bulb", {0xe0f0, u'✱'}},
        {"cards", {0xe41d, u'▱'}},    {"chart", {0xe6e1, u'↗'}},   {"check", {0xe5ca, u'✓'}},
        {"close", {0xe5cd, u'✕'}},    {"dice", {0xeb40, u'⚄'}},    {"download", {0xe2c4, u'↧'}},
        {"edit", {0xe3c9, u'✎'}},     {"engaged", {0xf1cf, u'⚔'}}, {"erase", {0xe14a, u'⌫'}},
        {"export", {0xe6b8, u'↥'}},   {"fast", {0xeac9, u'»'}},    {"flag", {0xe153, u'⚑'}},
        {"folder", {0xe2c8, u'▭'}},   {"gavel", {0xe90e, u'$'}},   {"globe", {0xe80b, u'◍'}},
        {"grid", {0xe3ec, u'▦'}},     {"hex", {0xeb39, u'⬢'}},     {"home", {0xe88a, u'⌂'}},
        {"image", {0xe3f4, u'▨'}},    {"less", {0xe5ce, u'▴'}},    {"log", {0xef6e, u'≡'}},
        {"map", {0xe55b, u'⬡'}},      {"menu", {0xe5d4, u'⋮'}},    {"more", {0xe5cf, u'▾'}},
        {"off", {0xe148, u'☐'}},      {"on", {0xe86c, u'☑'}},      {"pad", {0xe0bc, u'#'}},
        {"pause", {0xe034, u'‖'}},    {"phone", {0xe32c, u'▯'}},   {"play", {0xe037, u'▶'}},
        {"recent", {0xe889, u'↺'}},   {"rematch", {0xe042, u'↻'}}, {"report", {0xe24b, u'▥'}},
        {"rise", {0xe8e5, u'↗'}},     {"save", {0xe867, u'▿'}},    {"search", {0xe8b6, u'⌕'}},
        {"settings", {0xe8b8, u'⚙'}}, {"setup", {0xe6b1, u'☑'}},   {"sheet", {0xef42, u'▤'}},
        {"shield", {0xe9e0, u'◈'}},   {"star", {0xe838, u'★'}},    {"statistics", {0xe26b, u'▥'}},
        {"swap", {0xe8d4, u'⇄'}},     {"target", {0xe1b3, u'◎'}},  {"temple", {0xe84f, u'▲'}},
        {"timer", {0xe425, u'◷'}},    {"train", {0xe570, u'→'}},   {"trophy", {0xea23, u'★'}},
        {"undo", {0xe166, u'↶'}},     {"unknown", {0xe8fd, u'?'}}, {"wait", {0xe88b, u'⧗'}},
        {"warning", {0xe002, u'!'}}};
    return glyphs.value(name);
}

} // namespace

int iconSize()
{
    return std::min(30, scaledWithText(22));
}

void paintIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& colour, int size)
{
    const int side = size > 0 ? size : iconSize();
    const QPixmap icon =
        cachedPixmap(name + keyOf(colour.rgb()), side, painter.device()->devicePixelRatio(), [&](QPainter& on) {
            static const QString family = QStringLiteral("Material Icons");
            static const bool isInstalled = QFontInfo(QFont(family)).family() == family;
            QFont font = isInstalled ? QFont(family) : fontOf(TextSize::Body, true);
            font.setPixelSize(isInstalled ? side : side * 4 / 5);
            // Otherwise the icon font, which is for no script, would be passed over for the text's.
            font.setStyleStrategy(isInstalled ? QFont::NoFontMerging : QFont::PreferDefault);
            on.setFont(font);
            on.setPen(colour);
            on.drawText(QRect(0, 0, side, side), Qt::AlignCenter,
                        QChar(isInstalled ? glyphOf(name).material : glyphOf(name).plain));
        });
    painter.drawPixmap(area.left() + (area.width() - side) / 2, area.top() + (area.height() - side) / 2, icon);
}

} // namespace tableside
