#pragma once

#include "ui/common/look/theme.h"

#include <QBoxLayout>

class QScrollArea;

// Layouts written as lists, so that the code looks like the screen.
namespace tableside {

// A widget, a layout or (with neither) empty space, and its share of the spare room.
struct Item {
    Item(QWidget* widget, int stretch = 0)
        : widget(widget)
        , stretch(stretch)
    {
    }
    Item(QLayout* layout, int stretch = 0)
        : layout(layout)
        , stretch(stretch)
    {
    }
    static Item space() { return {static_cast<QWidget*>(nullptr), 1}; }

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* row(std::initializer_list<Item> items, int margin = 0);
QBoxLayout* column(std::initializer_list<Item> items, int margin = 0);
QWidget* widgetOf(QLayout* layout);
// Wraps the layout in an area that scrolls up and down only when it must.
QScrollArea* scrolling(QLayout* content);
// The same, but it is only as tall as its contents, up to a limit.
QScrollArea* scrollingPast(int mostHeight, QLayout* content);

QBoxLayout* spaced(int spacing, QBoxLayout* box);
// A window that is taller than it is wide stacks what others put side by side.
bool isPortrait(const QWidget* widget);
// A row of panels that becomes a column in such a window.
QWidget* stacking(std::initializer_list<Item> items);
// Turns a row into a column, and back.
void stackIf(bool isStacked, QBoxLayout* box);

} // namespace tableside
