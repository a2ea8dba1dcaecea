#include "tables/warhammer/board_model.h"

namespace tableside::warhammer {

void BoardModel::show(const QList<UnitTile>& tiles)
{
    if (tiles.size() != m_tiles.size()) {
        beginResetModel();
        m_tiles = tiles;
        endResetModel();
    }
    for (int row = 0; row < tiles.size(); ++row) {
        if (m_tiles.at(row) != tiles[row]) {
            m_tiles[row] = tiles[row];
            emit dataChanged(index(row), index(row));
        }
    }
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const UnitTile& tile = m_tiles[index.row()];
    if (role == Qt::AccessibleTextRole)
        return tile.role == UnitTile::Role::Ready    ? tr("%1, can act").arg(tile.inFull)
               : tile.role == UnitTile::Role::Target ? tr("%1, can be targeted").arg(tile.inFull)
                                                     : tile.inFull;
    return role == Qt::DisplayRole ? tile.name : role == IdRole ? tile.id : QVariant();
}

void DamageModel::showBattle(const Battle& battle)
{
    QList<Piece> pieces = battle.pieces;
    std::ranges::stable_sort(pieces, std::greater(), &Piece::woundsDealt);
    QList<Cells> rows;
    for (const Piece& piece : std::as_const(pieces))
        rows << Cells{{piece.label(), {}, piece.owner, piece.isAlive() ? Emphasis::None : Emphasis::Faded},
                      numberCell(piece.woundsDealt),
                      numberCell(piece.woundsTaken)};
    show({tr("Unit"), tr("Wounds dealt"), tr("Wounds taken")}, rows);
}

} // namespace tableside::warhammer
