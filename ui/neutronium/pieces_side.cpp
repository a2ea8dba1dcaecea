#include "ui/neutronium/pieces_side.h"

#include "rules/neutronium/game.h"
#include "tables/grid_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"

#include <QHeaderView>

namespace tableside::neutronium {

PiecesSide::PiecesSide(PlayScreen& screen)
    : GameTab(screen)
    , m_model(new GridModel(this))
    , m_view(new GridView(m_model, state().players()))
{
    setFocusPolicy(Qt::NoFocus);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setAccessibleName(tr("Pieces and cards"));
    m_view->setRowHeight(26);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({m_view}));
    PiecesSide::refresh();
}

// A larger table scrolls, to leave the ledger some room.
QSize PiecesSide::sizeHint() const
{
    constexpr int mostRows = 4;
    return {0, m_view->horizontalHeader()->sizeHint().height() +
                   std::min(mostRows, m_model->rowCount()) * m_view->verticalHeader()->defaultSectionSize()};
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
    m_view->scrollTo(m_model->index(int(universe.order.indexOf(universe.player())), 0));
}

} // namespace tableside::neutronium
