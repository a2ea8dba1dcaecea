#include "ui/neutronium/pieces_side.h"

#include "rules/neutronium/game.h"
#include "tables/grid_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"

namespace tableside::neutronium {

PiecesSide::PiecesSide(PlayPresenter& play)
    : GameTab(play)
    , m_model(new GridModel(this))
    , m_view(new GridView(m_model, this->play().players()))
{
    setFocusPolicy(Qt::NoFocus);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setAccessibleName(tr("Pieces and cards"));
    m_view->setRowHeight(26);
    m_view->fitHeight();
    setLayout(column({m_view}));
    PiecesSide::refresh();
}

void PiecesSide::refresh()
{
    const Universe& universe = universeOf(state());
    QList<Cells> rows;
    for (const Seat seat : universe.order) {
        const Faction& faction = universe.factions[seat];
        Cells cells{{universe.name(seat), {}, seat}};
        for (const int count :
             {faction[Piece::Token], faction[Piece::Base], faction[Piece::Port], faction.artifacts, faction.paradoxes})
            cells << numberCell(count, count == 0 ? Emphasis::Faded : Emphasis::None);
        rows << cells;
    }
    m_model->show({QString(), tr("Tokens"), tr("Bases"), tr("Ports"), tr("Artifacts"), tr("Paradox")}, rows);
}

} // namespace tableside::neutronium
