#include "ui/history/cards_tab.h"

#include "rules/history/game.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

namespace tableside::history {

CardsTab::CardsTab(PlayPresenter& play)
    : GameTab(play)
    , m_epoch(worldOf(state()).epoch)
    , m_model(new CardsModel(this))
    , m_epochs(new TapGrid)
{
    QList<Face> faces;
    for (int epoch = 1; epoch <= lastEpoch; ++epoch)
        faces << Face{.title = Text::tr("Epoch %1").with(epoch).toString(), .kind = Face::Kind::Tab};
    m_epochs->setFaces(faces);
    auto* view = new GridView(m_model, this->play().players());
    view->setAccessibleName(tr("Cards"));
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({m_epochs, {view, 1}}));

    connect(m_epochs, &TapGrid::tapped, this, [this](int index) {
        m_epoch = index + 1;
        refresh();
    });
    connect(view, &GridView::chosen, this,
            [this](const QModelIndex& index) { this->play().act("compose", index.data(IdRole).toJsonObject()); });
}

void CardsTab::refresh()
{
    m_epochs->choose(m_epoch - 1);
    m_model->showCards(worldOf(state()), m_epoch);
}

} // namespace tableside::history
