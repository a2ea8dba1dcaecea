#include "ui/history/regions_tab.h"

#include "tables/history/regions_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"
#include "ui/common/pages.h"
#include "ui/common/play/prompt_bar.h"
#include "ui/history/battle_page.h"

#include <QBoxLayout>
#include <QIdentityProxyModel>
#include <QJsonArray>

namespace tableside::history {
namespace {

// Puts each player's mark over their column, since the armies on the table have colours and no names.
class MarkedHeadings : public QIdentityProxyModel
{
public:
    MarkedHeadings(QAbstractItemModel* source, Players players, QWidget* parent)
        : QIdentityProxyModel(parent)
        , m_players(std::move(players))
        , m_pixelRatio(parent->devicePixelRatio())
    {
        QIdentityProxyModel::setSourceModel(source);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const Seat seat = section % (m_players.count() + 2) - 1;
        if (role == Qt::DecorationRole && seat >= 0 && seat < m_players.count() &&
            QIdentityProxyModel::headerData(section, orientation, Qt::DisplayRole) == m_players.name(seat))
            return Mark::of(m_players, seat).pixmap(16, m_pixelRatio);
        return QIdentityProxyModel::headerData(section, orientation, role);
    }

private:
    Players m_players;
    qreal m_pixelRatio;
};

} // namespace

RegionsTab::RegionsTab(PlayPresenter& play)
    : AnswerTab(play)
    , m_model(new RegionsModel(this))
    , m_bar(new PromptBar(play))
    , m_pages(new Pages)
{
    auto* view = new GridView(new MarkedHeadings(m_model, play.players(), this), play.players(),
                              isLargeText() ? TextSize::Body : TextSize::Lead, -1);
    view->setAccessibleName(tr("Regions"));
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_board = widgetOf(column({{view, 1}, m_bar}));
    m_pages->showPage(m_board);
    setLayout(column({m_pages}));
    connect(view, &GridView::chosen, this, [this](const QModelIndex& index) {
        if (const QJsonArray action = index.data(IdRole).toJsonArray(); !action.isEmpty())
            this->play().act(action[0].toString(), action[1]);
    });
}

bool RegionsTab::isWide() const
{
    return static_cast<const WorldPresenter&>(*play().board()).battle().has_value() || isInHalves();
}

bool RegionsTab::isInHalves() const
{
    constexpr int mostRegionsInOne = 7;
    const World& world = static_cast<const WorldPresenter&>(*play().board()).world();
    return world.keepsGrid && world.box.regions.size() > mostRegionsInOne && !isLargeText() &&
           window()->width() >= 1280;
}

void RegionsTab::resizeEvent(QResizeEvent* /*event*/)
{
    if (isVisible())
        refresh();
}

void RegionsTab::refresh()
{
    const auto& presenter = static_cast<const WorldPresenter&>(*play().board());
    if (const std::optional<BattleView> battle = presenter.battle()) {
        m_battle = m_battle ? m_battle : new BattlePage(play());
        m_battle->showBattle(*battle, presenter.view());
        return m_pages->showPage(m_battle);
    }
    if (presenter.world().keepsGrid)
        m_model->showGrid(presenter.world(), isInHalves());
    else
        m_model->showStandings(presenter.world());
    m_bar->showView(presenter.view());
    m_pages->showPage(m_board);
}

} // namespace tableside::history
