#include "ui/warhammer/battle/unit_list.h"

#include "ui/common/button_grid.h"
#include "ui/warhammer/battle/unit_delegate.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QScroller>

namespace tableside::warhammer {

UnitList::UnitList(const QString& name, const Mark& mark)
    : m_model(new BoardModel(this))
{
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new UnitDelegate(mark, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setBackgroundRole(QPalette::Window);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
}

void UnitList::showTiles(const QList<UnitTile>& tiles)
{
    m_model->show(tiles);
}

void UnitList::fitTiles(int room, int mostUnits)
{
    m_room = room;
    m_mostUnits = std::max(1, mostUnits);
    // The list keeps room for its scroll bar whether it shows or not, as QListView does when it wraps.
    const int width = this->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    // A small army gets one column of large tiles.
    const bool isSmall = m_mostUnits * scaledWithText(62) <= room;
    const int columns = isSmall ? 1 : std::max(1, width / scaledWithText(245));
    const int rows = (m_mostUnits + columns - 1) / columns;
    // A large army gives up height to the bar's longer questions, and to the notice under it.
    const bool isLarge = rows > 8 && columns > 1;
    const int lowest = scaledWithText(touchSize) + (isLarge ? 0 : tileGap);
    const int spare = isLarge ? scaledWithText(80) : 0;
    const QSize cell(width / columns, std::clamp((room - spare) / rows, lowest, scaledWithText(isSmall ? 88 : 62)));
    if (cell != gridSize())
        setGridSize(cell);
}

void UnitList::reveal()
{
    QModelIndex first;
    for (int row = m_model->rowCount() - 1; row >= 0; --row) {
        if (const UnitTile::Role role = m_model->tileAt(row).role;
            role != UnitTile::Role::Ready && role != UnitTile::Role::Target)
            continue;
        first = m_model->index(row);
        if (viewport()->rect().contains(visualRect(first).center()))
            return;
    }
    if (first.isValid())
        scrollTo(first, PositionAtTop);
}

void UnitList::resizeEvent(QResizeEvent* event)
{
    fitTiles(m_room, m_mostUnits);
    QListView::resizeEvent(event);
}

void UnitList::mouseReleaseEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool isTap = index.isValid() && index == currentIndex() && event->button() == Qt::LeftButton;
    QListView::mouseReleaseEvent(event);
    if (!isTap)
        return;
    const bool wounds = woundButtonOf(visualRect(index)).contains(event->pos()) &&
                        m_model->tileAt(index.row()).role != UnitTile::Role::Destroyed;
    emit acted(wounds ? "wound" : "unit", index.data(IdRole).toString());
}

void UnitList::keyPressEvent(QKeyEvent* event)
{
    const bool picks = event->key() == Qt::Key_Space || keyNameOf(event) == enterKey;
    if (currentIndex().isValid() && (picks || event->key() == Qt::Key_Minus))
        emit acted(picks ? "unit" : "wound", currentIndex().data(IdRole).toString());
    else if (keyNameOf(event).isEmpty())
        QListView::keyPressEvent(event);
    else
        event->ignore();
}

} // namespace tableside::warhammer
