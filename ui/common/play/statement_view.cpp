#include "ui/common/play/statement_view.h"

namespace tableside {

StatementView::StatementView(Players players, TextSize numbers)
    : GridView(new GridModel, std::move(players), isLargeText() ? TextSize::Body : numbers)
{
    model()->setParent(this);
    setAccessibleName(tr("Figures"));
    setFocusPolicy(Qt::NoFocus);
    setRowHeight(36);
    fitHeight();
    hide();
}

void StatementView::showStatement(const Statement& statement)
{
    if (!statement.rows.isEmpty())
        static_cast<GridModel*>(model())->show(statement);
    setVisible(!statement.rows.isEmpty());
}

} // namespace tableside
