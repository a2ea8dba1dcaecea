#include "ui/common/layout.h"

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
    auto* area = new QScrollArea;
    area->setWidget(widgetOf(content));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace tableside
