#pragma once

#include "rules/history/world.h"
#include "tables/grid_model.h"

namespace tableside::history {

// The board ledger. A cell's IdRole is the WorldPresenter's action that tapping it calls.
class RegionsModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    // Rows are regions, then kinds of structure. Columns are players, then what the row is worth to the player
    // whose turn it is. In two halves, side by side, a long grid needs no scrolling.
    void showGrid(const World& world, bool isInHalves = false);
    // For players who keep no grid, this shows one player's standings and structures in two halves side by side.
    void showStandings(const World& world, bool isInHalves = true);

    static constexpr int columnsInAHalf = 4;

private:
    static Cell regionCell(const World& world, int region);
    static Cell worthCell(const World& world, int region);
};

} // namespace tableside::history
