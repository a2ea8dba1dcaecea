#pragma once

#include "presenters/warhammer/unit_tile.h"
#include "ui/common/look/mark.h"

#include <QStyledItemDelegate>

namespace tableside::warhammer {

inline constexpr int tileGap = 4;

// Paints a unit's tile: its name and count, its pips and statuses, and the button that takes a wound.
class UnitDelegate : public QStyledItemDelegate
{
public:
    UnitDelegate(const Mark& mark, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    QColor m_pipColour;
};

QRect woundButtonOf(const QRect& cell);

} // namespace tableside::warhammer
