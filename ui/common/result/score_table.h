#pragma once

#include "presenters/result_view.h"
#include "ui/common/grid_view.h"

namespace tableside {

// Everyone's place and total, with the score's parts as bars. What was lost lies left of a common line.
class ScoreTable : public GridView
{
    Q_OBJECT

public:
    ScoreTable(const ResultView& result, const Players& players);
};

// Names the colours of those bars.
QWidget* scoreLegend(const ResultView& result);

} // namespace tableside
