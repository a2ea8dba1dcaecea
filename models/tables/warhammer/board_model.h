#pragma once

#include "rules/warhammer/battle/battle.h"
#include "tables/grid_model.h"

namespace tableside::warhammer {

// One player's units. Each cell's IdRole is its unit's id.
class BoardModel : public GridModel
{
    Q_OBJECT

public:
    enum class Column { Unit, Wounds, TakeWound };
    using GridModel::GridModel;

    void showArmy(const Battle& battle, Seat owner);
    // What each unit of both armies dealt and took.
    void showDamage(const Battle& battle);
};

} // namespace tableside::warhammer
