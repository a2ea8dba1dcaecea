#pragma once

#include "rules/core/players.h"
#include "ui/common/look/theme.h"

#include <QTableView>

namespace tableside {

class CellDelegate;

// A table in the app's look: players' marks, a second line, and text always shown as typed. A row grows where its text
// wraps.
class GridView : public QTableView
{
    Q_OBJECT

public:
    // The column `wide` takes the room that the others leave.
    GridView(QAbstractItemModel* model, Players players, TextSize numbers = TextSize::Body, int wide = 0);

    // Rows are at least so high.
    void setRowHeight(int height);
    // Keeps it just tall enough for its rows, so that it never scrolls.
    void fitHeight();
    void fitColumns();
    // The columns then have no room to spare, and the wide one just enough for its longest word.
    int leastWidth() const;

signals:
    // A cell was clicked, or Enter or Space was pressed on it.
    void chosen(const QModelIndex& index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // Returns the least width of a column, and the width at which nothing in it wraps.
    std::pair<int, int> widthsOf(int column) const;
    void refitSoon();
    void fitRows();

    CellDelegate* m_cells;
    int m_wide;
    bool m_fitsHeight = false;
    bool m_isRefitDue = false;
};

} // namespace tableside
