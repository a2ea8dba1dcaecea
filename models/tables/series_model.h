#pragma once

#include "rules/core/report.h"
#include "tables/grid_model.h"

namespace tableside {

// Holds one measure by round for a chart. The round is followed by a column for each seat, whose IdRole is the number.
class SeriesModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    // `measure` is an index into the standings' measures; one past the last is the score.
    void showMeasure(const Players& players, const QList<RoundStandings>& rounds, int measure);
};

} // namespace tableside
