#include "ui/steam/goods_tab.h"

#include "rules/steam/display.h"
#include "rules/steam/game.h"
#include "tables/grid_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"

namespace tableside::steam {

GoodsTab::GoodsTab(PlayScreen& screen)
    : GameTab(screen)
    , m_model(new GridModel(this))
    , m_view(new GridView(m_model, {}))
{
    m_view->setAccessibleName(tr("Goods display"));
    setLayout(row({m_view}));
    connect(m_view, &GridView::chosen, this, [this](const QModelIndex& index) {
        const int column = index.column() == 2 ? newCityUnder(index.row()).value_or(index.row()) : index.row();
        playScreen().compose({{"type", "cube"}, {"column", columnIds()[column]}});
    });
}

void GoodsTab::refresh()
{
    m_model->show(displayStatement(tableOf(state())));
    m_view->fitColumns();
}

} // namespace tableside::steam
