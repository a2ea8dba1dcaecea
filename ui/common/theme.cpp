#include "ui/common/theme.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>

#include <QPainter>
#include <QStyleOption>
#include <array>

namespace tableside {
namespace {

// Fusion, with controls large enough for a finger.
class TouchStyle : public QProxyStyle
{
public:
    TouchStyle()
        : QProxyStyle("Fusion")
    {
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const bool isTouched = type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox ||
                               type == CT_ItemViewItem || type == CT_CheckBox || type == CT_SpinBox;
        return isTouched ? size.expandedTo({touchSize, touchSize}) : size;
    }

    // Fusion's shaded scroll bar is faint in the dark theme, and slow to paint after every entry.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control != CC_ScrollBar)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        painter->fillRect(option->rect, theme().window);
        painter->fillRect(subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                          theme().quietText);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

struct Look {
    bool isDark = false;
    int textPercent = 100;
} currentLook;

} // namespace

const Theme& theme()
{
    static const Theme light{0xf3f0e8, 0xffffff, 0xcdc7b8, 0x1e2429, 0x535c64, 0x175a6c,
                             0xffffff, 0xdcedf1, 0x9c2b13, 0xfbe9e2, 0xffd486};
    static const Theme dark{0x15191d, 0x232a30, 0x46515a, 0xeef1f3, 0xb9c3cb, 0x7cc7da,
                            0x0c1a1f, 0x1c3a44, 0xffab94, 0x40231c, 0x5e4210};
    return currentLook.isDark ? dark : light;
}

int scaledWithText(int pixels)
{
    return pixels * currentLook.textPercent / 100;
}

void applyTheme(bool isDark, int textPercent)
{
    currentLook = {isDark, textPercent};
    const Theme& colours = theme();
    if (!dynamic_cast<TouchStyle*>(QApplication::style()))
        QApplication::setStyle(new TouchStyle);
    QPalette palette(colours.card, colours.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.quietText);
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::ToolTipText, colours.text);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    QApplication::setPalette(palette);
    QApplication::setFont(fontOf(TextSize::Body));
}

QFont fontOf(TextSize size, bool isBold)
{
    static constexpr std::array pixels{13, 15, 19, 23, 32};
    QFont font;
    font.setPixelSize(scaledWithText(pixels[size_t(size)]));
    font.setBold(isBold);
    // Scripts that need shaping still get it; the rest are laid out several times faster.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace tableside
