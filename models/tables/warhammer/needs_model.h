#pragma once

#include "rules/warhammer/squad/matchup.h"
#include "tables/grid_model.h"

namespace tableside::warhammer {

// Shows every target number of an attack. Each weapon has a row, and those that fire lead. The IdRole of the first two
// cells is the weapon's key, and that of the others says how their number came about.
class NeedsModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    void showAttack(const CarriedWeapons& available, const Attack& attack);
};

} // namespace tableside::warhammer
