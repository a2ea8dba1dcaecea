#pragma once

#include "rules/steam/table.h"

#include <QTableView>

class QStandardItemModel;

namespace tableside::steam {

// The goods display as it lies on the table: a column for each city, with the new cities beneath theirs.
class GoodsBoard : public QTableView
{
    Q_OBJECT

public:
    GoodsBoard();

    void showDisplay(const Table& table);
    std::optional<Place> chosen() const;
    void choose(std::optional<Place> place);

signals:
    void chosenChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QStandardItemModel* m_cells;
};

} // namespace tableside::steam
