#include "ui/common/layout.h"

#include <QEvent>
#include <QScrollArea>

namespace tableside {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<Item> items, int margin)
{
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins(margin, margin, margin, margin);
    box->setSpacing(gap);
    for (const Item& item : items) {
        if (item.widget)
            box->addWidget(item.widget, item.stretch);
        else if (item.layout)
            box->addLayout(item.layout, item.stretch);
        else
            box->addStretch(item.stretch);
    }
    return box;
}

class FittedScrollArea : public QScrollArea
{
public:
    explicit FittedScrollArea(int mostHeight)
        : m_mostHeight(mostHeight)
    {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    int heightForWidth(int width) const override
    {
        return std::min(m_mostHeight, widget()->hasHeightForWidth() ? widget()->heightForWidth(width)
                                                                    : widget()->sizeHint().height());
    }
    QSize sizeHint() const override
    {
        return {widget()->sizeHint().width(), heightForWidth(widget()->sizeHint().width())};
    }
    QSize minimumSizeHint() const override { return {widget()->minimumSizeHint().width(), 0}; }

protected:
    bool viewportEvent(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::viewportEvent(event);
    }

private:
    int m_mostHeight;
};

class StackingRow : public QWidget
{
protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        stackIf(isPortrait(this), static_cast<QBoxLayout*>(layout()));
    }
};

QScrollArea* filled(QScrollArea* area, QLayout* content)
{
    area->setWidget(widgetOf(content));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

QBoxLayout* row(std::initializer_list<Item> items, int margin)
{
    return boxOf(QBoxLayout::LeftToRight, items, margin);
}

QBoxLayout* column(std::initializer_list<Item> items, int margin)
{
    return boxOf(QBoxLayout::TopToBottom, items, margin);
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QLayout* content)
{
    return filled(new QScrollArea, content);
}

QScrollArea* scrollingPast(int mostHeight, QLayout* content)
{
    return filled(new FittedScrollArea(mostHeight), content);
}

QBoxLayout* spaced(int spacing, QBoxLayout* box)
{
    box->setSpacing(spacing);
    return box;
}

bool isPortrait(const QWidget* widget)
{
    return widget->window()->height() > widget->window()->width();
}

void stackIf(bool isStacked, QBoxLayout* box)
{
    box->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

QWidget* stacking(std::initializer_list<Item> items)
{
    auto* widget = new StackingRow;
    widget->setLayout(spaced(panelGap, row(items)));
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return widget;
}

} // namespace tableside
