#pragma once

#include "rules/warhammer/squad/clash.h"
#include "tables/grid_model.h"

namespace tableside::warhammer {

// Every target number of an attack at once: a row a weapon, those that fire first. The IdRole of a row's first two
// cells is the weapon's key, and that of the others says how their number came about.
class NeedsModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    void showAttack(const Arms& arms, const Attack& attack);
};

} // namespace tableside::warhammer
