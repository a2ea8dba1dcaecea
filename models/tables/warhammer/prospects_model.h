#pragma once

#include "rules/warhammer/squad/advice.h"
#include "tables/grid_model.h"

namespace tableside::warhammer {

// The best-target matrix has a row for each attacker and a column for each target.
class ProspectsModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    void showProspects(const QList<Squad>& attackers, const QList<Squad>& targets, const Prospects& prospects);
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_attackers;
};

} // namespace tableside::warhammer
