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
    // Where the columns are wider than the view, narrows them and their type, so that none is cut off.
    void squeezeToFit() { m_squeezes = true; }

signals:
    // A cell was clicked, or Enter or Space was pressed on it.
    void chosen(const QModelIndex& index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int m_wide;
    bool m_squeezes = false;
};

} // namespace tableside
