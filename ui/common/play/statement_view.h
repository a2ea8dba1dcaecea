#pragma once

#include "tables/grid_model.h"
#include "ui/common/grid_view.h"

namespace tableside {

// Worked-out figures that go with a question. It takes no room while there are none.
class StatementView : public GridView
{
    Q_OBJECT

public:
    explicit StatementView(Players players = {}, TextSize numbers = TextSize::Lead);
    void showStatement(const Statement& statement);
};

} // namespace tableside
