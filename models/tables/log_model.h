#pragma once

#include "journal/open_play.h"

#include <QAbstractTableModel>

namespace tableside {

// Each entry has a row, oldest first. Cells are put into words only when a view asks for them.
class LogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum class Column { Number, What, When, Count };

    explicit LogModel(const OpenPlay& open, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void follow(int position);

    const OpenPlay& m_open;
    int m_rows;
};

} // namespace tableside
