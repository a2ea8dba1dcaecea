#pragma once

#include "rules/history/world.h"
#include "tables/grid_model.h"

namespace tableside::history {

// What is remembered of one epoch's cards, and the siege track. A cell's IdRole is the entry that would say it again.
class CardsModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    void showCards(const World& world, int epoch);
};

} // namespace tableside::history
