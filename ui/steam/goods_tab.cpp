#include "ui/steam/goods_tab.h"

#include "presenters/steam/goods_presenter.h"
#include "ui/common/layout.h"
#include "ui/common/play/prompt_bar.h"
#include "ui/steam/goods_board.h"

#include <QBoxLayout>
#include <QJsonArray>

namespace tableside::steam {

GoodsTab::GoodsTab(PlayPresenter& play)
    : AnswerTab(play)
    , m_board(new GoodsBoard)
    , m_bar(new PromptBar(play))
{
    setLayout(column({{m_board, 1}, m_bar}));
    setFocusProxy(m_board);
    connect(m_board, &GoodsBoard::chosenChanged, this, [this] {
        if (const std::optional<Place> place = m_board->chosen())
            this->play().act("place", QJsonArray{place->column, place->depth});
    });
}

void GoodsTab::refresh()
{
    const auto& goods = static_cast<const GoodsPresenter&>(*play().board());
    m_board->showDisplay(goods.table());
    if (const QSignalBlocker quiet(m_board); m_board->chosen() != goods.chosen())
        m_board->choose(goods.chosen());
    m_bar->showView(goods.view());
}

} // namespace tableside::steam
