#pragma once

#include "presenters/warhammer/unit_tile.h"
#include "tables/grid_model.h"

#include <QAbstractListModel>

namespace tableside::warhammer {

// One player's units. Each row's IdRole is its unit's id.
class BoardModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    // Signals only the tiles that differ.
    void show(const QList<UnitTile>& tiles);
    const UnitTile& tileAt(int row) const { return m_tiles[row]; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_tiles.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<UnitTile> m_tiles;
};

// What each unit of both armies dealt and took.
class DamageModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;
    void showBattle(const Battle& battle);
};

} // namespace tableside::warhammer
