#pragma once

#include "rules/warhammer/squad/advice.h"
#include "tables/grid_model.h"

namespace tableside::warhammer {

// The best-target matrix: a row an attacker, its name first, then a column a target.
class ProspectsModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    void showProspects(const QList<Squad>& attackers, const QList<Squad>& targets, const Prospects& prospects);
};

} // namespace tableside::warhammer
