#pragma once

#include "rules/core/players.h"
#include "ui/common/look/theme.h"

#include <QStyledItemDelegate>

namespace tableside {

// Paints a Cell: a mark or a picture, its text, and a second line. Text wraps and never shrinks. Only a name elides.
class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(Players players, TextSize numbers, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    // The width is that of the text unwrapped.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    int heightAt(int width, const QModelIndex& index) const;
    // Any narrower, and a word would break.
    int leastWidth(const QModelIndex& index) const;

private:
    struct Contents;
    Contents contentsOf(const QModelIndex& index) const;

    Players m_players;
    QFont m_numberFont;
    QFont m_textFont;
    QFont m_smallFont = fontOf(TextSize::Caption);
};

} // namespace tableside
