#pragma once

#include "rules/core/report.h"
#include "tables/grid_model.h"

namespace tableside {

// One measure by round, for a chart: the round, then a column a seat. Each cell's number is its IdRole.
class SeriesModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    // `measure` is an index into the standings' measures; one past the last is the score.
    void showMeasure(const Players& players, const QList<RoundStandings>& rounds, int measure);
};

} // namespace tableside
