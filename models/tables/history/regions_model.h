#pragma once

#include "rules/history/world.h"
#include "tables/grid_model.h"

namespace tableside::history {

// The board ledger: a row a region, then one for each kind of structure. A cell's IdRole is the entry that tapping it
// sends; an `invade` among them is only the start of one.
class RegionsModel : public GridModel
{
    Q_OBJECT

public:
    enum class Tap { Play, Add, Remove };
    using GridModel::GridModel;

    // A column a player, and what one more army is worth to the player whose turn it is.
    void showGrid(const World& world, Tap tap);
    // For a table without the grid: a column a level, for the player whose turn it is.
    void showStandings(const World& world);
};

} // namespace tableside::history
