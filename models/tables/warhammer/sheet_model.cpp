#include "tables/warhammer/sheet_model.h"

namespace tableside::warhammer {

SheetModel::SheetModel(ArmyShelf& shelf, SheetPart part, QObject* parent)
    : GridModel(parent)
    , m_shelf(shelf)
    , m_part(std::move(part))
{
    connect(&shelf, &ArmyShelf::changed, this, &SheetModel::refresh);
    refresh();
}

void SheetModel::refresh()
{
    QStringList headings;
    for (const Text& heading : std::as_const(m_part.headings))
        headings << heading.toString();
    show(headings, m_shelf.unit() ? m_part.rows(*m_shelf.unit()) : QList<Cells>());
}

bool SheetModel::addLine()
{
    return m_part.add && m_shelf.changeUnit(m_part.add);
}

bool SheetModel::removeLine(int row)
{
    return m_part.remove && hasIndex(row, 0) && m_shelf.changeUnit([&](Unit& unit) { m_part.remove(unit, row); });
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const
{
    const bool isEditable =
        index.isValid() && (m_part.onlyEditableColumn < 0 || m_part.onlyEditableColumn == index.column());
    return GridModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    return GridModel::data(index, role == Qt::EditRole ? Qt::DisplayRole : role);
}

bool SheetModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    // A list may hold values that could not be typed, such as "*". Leaving such a cell unchanged is not an edit.
    if (value.toString() == index.data().toString())
        return true;
    return m_shelf.changeUnit([&](Unit& unit) {
        try {
            m_part.write(unit, index.row(), index.column(), value.toString());
        } catch (const Refusal& refusal) {
            throw refusal.within(m_part.headings[index.column()]);
        }
    });
}

} // namespace tableside::warhammer
