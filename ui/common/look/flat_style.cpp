#include "ui/common/look/flat_style.h"

#include "ui/common/look/icon.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QGraphicsView>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QProxyStyle>
#include <QSlider>
#include <QStyleOption>
#include <QStyledItemDelegate>

namespace tableside {
namespace {

// A view's square contents stay clear of its round corners at this distance.
constexpr int viewMargin = 5;

bool isPanel(const QWidget* widget)
{
    return (qobject_cast<const QAbstractItemView*>(widget) && !qobject_cast<const QHeaderView*>(widget)) ||
           qobject_cast<const QGraphicsView*>(widget);
}

bool turnsWithWheel(const QObject* object)
{
    return qobject_cast<const QComboBox*>(object) || qobject_cast<const QSlider*>(object) ||
           qobject_cast<const QAbstractSpinBox*>(object);
}

Plate fieldPlate(const QStyleOption* option)
{
    const bool hasFocus = option->state.testFlag(QStyle::State_HasFocus);
    return {theme().ground, buttonRadius, hasFocus ? theme().accent : theme().edge, hasFocus ? 2 : 1};
}

class FlatStyle : public QProxyStyle
{
public:
    FlatStyle()
        : QProxyStyle("Fusion")
    {
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (!turnsWithWheel(widget))
            return;
        widget->setFocusPolicy(Qt::FocusPolicy(widget->focusPolicy() & Qt::StrongFocus));
        widget->installEventFilter(this);
        // A drop-down's own delegate draws lines as low as a menu's.
        if (auto* box = qobject_cast<QComboBox*>(widget))
            box->setItemDelegate(new QStyledItemDelegate(box));
    }

    // An ignored turn of the wheel goes on to the page, which scrolls.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || !turnsWithWheel(watched) || static_cast<QWidget*>(watched)->hasFocus())
            return QProxyStyle::eventFilter(watched, event);
        event->ignore();
        return true;
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isTouched = type == CT_PushButton || type == CT_LineEdit || type == CT_ComboBox ||
                               type == CT_ItemViewItem || type == CT_CheckBox || type == CT_SpinBox ||
                               (item && item->menuItemType != QStyleOptionMenuItem::Separator);
        if (type == CT_ComboBox || type == CT_PushButton)
            size.rwidth() += 3 * gap;
        return isTouched ? size.expandedTo({touchSize, touchSize}) : size;
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        if (metric == PM_DefaultFrameWidth && isPanel(widget))
            return viewMargin;
        return metric == PM_ScrollBarExtent ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override
    {
        const QRect rect = QProxyStyle::subElementRect(element, option, widget);
        const auto* box = qobject_cast<const QLineEdit*>(widget);
        const bool isPadded =
            element == SE_LineEditContents && box && box->hasFrame() && !box->alignment().testFlag(Qt::AlignHCenter);
        return isPadded ? rect.adjusted(gap, 0, -gap, 0) : rect;
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override
    {
        if (control == CC_ComboBox && part == SC_ComboBoxEditField)
            return option->rect.adjusted(gap + 2, 0, -iconSize() - 4, 0);
        return QProxyStyle::subControlRect(control, option, part, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        const bool hasFocus = option->state.testFlag(State_HasFocus);
        if (element == PE_Frame && isPanel(widget))
            Plate{theme().panel, panelRadius}.paint(*painter, option->rect);
        else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0)
            fieldPlate(option).paint(*painter, option->rect);
        else if (element == PE_PanelButtonCommand)
            Plate{theme().raised, buttonRadius, hasFocus ? theme().text : theme().line, hasFocus ? 2 : 1}.paint(
                *painter, option->rect);
        else if (element != PE_FrameFocusRect && element != PE_PanelScrollAreaCorner)
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }

    // A name that is too long for its drop-down box ends in an ellipsis, not in half of a letter.
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
        if (element != CE_ComboBoxLabel || !box || box->editable)
            return QProxyStyle::drawControl(element, option, painter, widget);
        paintLine(*painter, subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget), box->currentText,
                  painter->font(), box->palette.text().color());
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control == CC_ScrollBar) {
            Plate{theme().edge, 3}.paint(
                *painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3));
        } else if (control == CC_ComboBox) {
            fieldPlate(option).paint(*painter, option->rect);
            paintIcon(*painter, option->rect.adjusted(option->rect.width() - iconSize() - 6, 0, -6, 0), "more",
                      theme().quiet);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup)
            return 0;
        return hint == SH_Menu_Scrollable ? 1 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

void useFlatStyle()
{
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
}

} // namespace tableside
