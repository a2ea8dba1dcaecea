#pragma once

#include "rules/history/world.h"
#include "tables/grid_model.h"

namespace tableside::history {

// The board ledger. A cell's IdRole is the entry that tapping it makes.
class RegionsModel : public GridModel
{
    Q_OBJECT

public:
    enum class Tap { Play, Add, Remove };
    using GridModel::GridModel;

    // Rows are regions, then kinds of structure. Columns are players, then what the row is worth to the player
    // whose turn it is.
    void showGrid(const World& world, Tap tap);
    // For players who keep no grid, this shows one player's standings and structures in two halves side by side.
    void showStandings(const World& world);

    static constexpr int columnsInAHalf = 4;

private:
    static Cell regionCell(const World& world, int region);
    static Cell worthCell(const World& world, int region);
};

// Returns whether a cell's entry is incomplete, so that its prompt must finish it.
bool needsMore(const World& world, const QJsonObject& entry);

} // namespace tableside::history
