#pragma once

#include "rules/core/players.h"
#include "ui/common/theme.h"

#include <QTableView>

namespace tableside {

// A table in the app's look: players' marks, a second line, and text always shown as typed.
class GridView : public QTableView
{
    Q_OBJECT

public:
    // The column `wide` takes the room that the others leave.
    GridView(QAbstractItemModel* model, Players players, TextSize numbers = TextSize::Body, int wide = 0);

    void setRowHeight(int height);
    // Makes it just tall enough for its rows, so that it never scrolls.
    void fitHeight();
    void fitColumns();

signals:
    // A cell was clicked, or Enter or Space was pressed on it.
    void chosen(const QModelIndex& index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int m_wide;
};

} // namespace tableside
