#pragma once

#include "rules/core/prompt.h"
#include "tables/roles.h"

#include <QAbstractTableModel>

namespace tableside {

struct Cell {
    QString text;
    QString subtitle;
    std::optional<Seat> seat;
    Emphasis emphasis = Emphasis::None;
    bool isNumber = false;
    QVariant id;
    double heat = 0;
    QString picture;
    bool isAccented = false;

    bool operator==(const Cell&) const = default;
    QVariant data(int role) const;
};
using Cells = QList<Cell>;

// The id of a cell that can be tapped is the action that it calls, and that action's value.
QVariant actionOf(const QString& id, const QJsonValue& value);

Cell numberCell(const Text& text, Emphasis emphasis = Emphasis::None);

// A small table that is worked out whole from a state. Showing new cells signals only what differs, so views keep
// their focus and scroll position, and repaint no more than they must.
class GridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const QStringList& headings, const QList<Cells>& rows);
    void show(const Statement& statement);

    const QStringList& headings() const { return m_headings; }
    const QList<Cells>& rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    QList<Cells> m_rows;
};

} // namespace tableside
