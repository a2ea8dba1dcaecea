#include "ui/history/cards_tab.h"

#include "rules/history/game.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

namespace tableside::history {

CardsTab::CardsTab(PlayScreen& screen)
    : GameTab(screen)
    , m_epoch(worldOf(state()).epoch)
    , m_model(new CardsModel(this))
    , m_epochs(new TapGrid)
{
    QList<Face> faces;
    for (int epoch = 1; epoch <= lastEpoch; ++epoch)
        faces << Face{Text::tr("Epoch %1").with(epoch).toString()};
    m_epochs->setFaces(faces);
    auto* view = new GridView(m_model, state().players());
    view->setAccessibleName(tr("Cards"));
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({m_epochs, {view, 1}}));

    connect(m_epochs, &TapGrid::tapped, this, [this](int index) {
        m_epoch = index + 1;
        refresh();
    });
    connect(view, &GridView::chosen, this,
            [this](const QModelIndex& index) { playScreen().compose(index.data(IdRole).toJsonObject()); });
}

void CardsTab::refresh()
{
    m_epochs->light(m_epoch - 1);
    m_model->showCards(worldOf(state()), m_epoch);
}

} // namespace tableside::history
