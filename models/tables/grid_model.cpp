#include "tables/grid_model.h"

#include <QJsonArray>

namespace tableside {

QVariant Cell::data(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::AccessibleTextRole:
        return subtitle.isEmpty() ? text : text + ", " + subtitle;
    case Qt::TextAlignmentRole:
        return int((isNumber ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter);
    case SeatRole:
        return seat ? QVariant(*seat) : QVariant();
    case SubtitleRole:
        return subtitle;
    case EmphasisRole:
        return int(emphasis);
    case HeatRole:
        return heat;
    case AccentRole:
        return isAccented;
    case PictureRole:
        return picture;
    case IdRole:
        return id;
    default:
        return {};
    }
}

QVariant actionOf(const QString& id, const QJsonValue& value)
{
    return QJsonArray{id, value};
}

Cell numberCell(const Text& text, Emphasis emphasis)
{
    return {.text = text.toString(), .emphasis = emphasis, .isNumber = true};
}

void GridModel::show(const QStringList& headings, const QList<Cells>& rows)
{
    if (headings != m_headings) {
        beginResetModel();
        m_headings = headings;
        m_rows = rows;
        endResetModel();
        return;
    }
    if (rows.size() < m_rows.size()) {
        beginRemoveRows({}, int(rows.size()), int(m_rows.size()) - 1);
        m_rows.resize(rows.size());
        endRemoveRows();
    }
    for (int row = 0; row < m_rows.size(); ++row) {
        const Cells before = std::exchange(m_rows[row], rows[row]);
        for (int column = 0; column < m_headings.size(); ++column) {
            if (before.value(column) != rows[row].value(column))
                emit dataChanged(index(row, column), index(row, column));
        }
    }
    if (rows.size() > m_rows.size()) {
        beginInsertRows({}, int(m_rows.size()), int(rows.size()) - 1);
        m_rows = rows;
        endInsertRows();
    }
}

void GridModel::show(const Statement& statement)
{
    QStringList headings;
    for (const Text& heading : statement.headings)
        headings << heading.toString();
    QList<Cells> rows;
    for (const Statement::Row& row : statement.rows) {
        Cells& cells = rows.emplace_back();
        for (const Text& text : row.cells)
            cells << (cells.isEmpty() ? Cell{text.toString(), row.detail.toString(), row.seat} : numberCell(text));
    }
    show(headings, rows);
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_headings.size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.column() >= m_rows[index.row()].size())
        return {};
    return m_rows[index.row()][index.column()].data(role);
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(m_headings.value(section)) : QVariant();
}

} // namespace tableside
