#include "ui/common/theme.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>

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

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

const Theme& theme()
{
    static const Theme light{0xf3f0e8, 0xffffff, 0xcdc7b8, 0x1e2429, 0x535c64, 0x175a6c,
                             0xffffff, 0xdcedf1, 0x9c2b13, 0xfbe9e2, 0xffc45e};
    return light;
}

void applyTheme()
{
    const Theme& colours = theme();
    QApplication::setStyle(new TouchStyle);
    QPalette palette(colours.card, colours.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.quietText);
    }
    palette.setColor(QPalette::Base, colours.card);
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
    font.setPixelSize(pixels[size_t(size)]);
    font.setBold(isBold);
    // Scripts that need shaping still get it; the rest are laid out several times faster.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace tableside
