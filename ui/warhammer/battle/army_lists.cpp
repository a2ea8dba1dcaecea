#include "ui/warhammer/battle/army_lists.h"

#include "rules/warhammer/battle/battle.h"
#include "tables/warhammer/board_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"

#include <QScroller>

namespace tableside::warhammer {

ArmyLists::ArmyLists(const Players& players)
{
    QBoxLayout* armies = row({});
    for (const Seat seat : players.seats()) {
        m_models[seat] = new BoardModel(this);
        GridView* view = m_views[seat] = new GridView(m_models[seat], players);
        view->setAccessibleName(tr("%1’s units").arg(players.name(seat)));
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QScroller::grabGesture(view->viewport(), QScroller::TouchGesture);
        connect(view, &GridView::chosen, this, [this](const QModelIndex& index) {
            if (BoardModel::Column(index.column()) == BoardModel::Column::TakeWound)
                emit woundTapped(index.data(IdRole).toString());
            else
                emit unitTapped(index.data(IdRole).toString());
        });
        armies->addWidget(view, 1);
    }
    setLayout(armies);
}

void ArmyLists::showBattle(const Battle& battle, const Piece* first, const Piece* second)
{
    for (const Seat seat : battle.players.seats()) {
        m_models[seat]->showArmy(battle, seat, first);
        QItemSelection selection;
        for (const Piece* piece : {first, second}) {
            if (piece && piece->owner == seat) {
                const QModelIndex index = m_models[seat]->index(int(battle.piecesOf(seat).indexOf(piece)), 0);
                selection.select(index, index.siblingAtColumn(1));
            }
        }
        m_views[seat]->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
}

void ArmyLists::reveal(Seat owner)
{
    GridView* view = m_views[owner];
    const int top = std::max(0, view->rowAt(0));
    const int row = m_models[owner]->pointedOutFrom(top);
    const bool isInSight =
        row >= 0 && view->rowViewportPosition(row) + view->rowHeight(row) / 2 < view->viewport()->height();
    if (const int first = m_models[owner]->pointedOutFrom(0); !isInSight && first >= 0)
        view->scrollTo(m_models[owner]->index(first, 0), QAbstractItemView::PositionAtTop);
}

} // namespace tableside::warhammer
