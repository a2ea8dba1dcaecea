#include "ui/warhammer/battle/board_page.h"

#include "ui/common/layout.h"
#include "ui/common/play/game_tab.h"
#include "ui/common/play/prompt_bar.h"
#include "ui/warhammer/battle/army_header.h"
#include "ui/warhammer/battle/unit_list.h"

#include <QBoxLayout>

namespace tableside::warhammer {

BoardPage::BoardPage(PlayPresenter& play)
    : m_markers(buttonsOf(play, TapGrid::Fit::Fill, {.kind = Face::Kind::Count}))
    , m_otherArmy(TapButton::make(Face::ofIcon("swap", tr("The other army")), this,
                                  [this] { showArmy(m_lists[0]->isHidden() ? 0 : 1); }))
    , m_bar(new PromptBar(play))
{
    for (const Seat seat : {0, 1}) {
        m_headers[seat] = new ArmyHeaderPanel(play, seat);
        m_lists[seat] = new UnitList(tr("%1’s units").arg(play.players().name(seat)), Mark::of(play.players(), seat));
        connect(m_lists[seat], &UnitList::acted, &play, &PlayPresenter::act);
    }
    m_markers->setObjectName("markers");
    m_markerRow = row({});
    // Each half keeps its place while its strip is empty.
    const auto half = [this](Seat seat) { return widgetOf(row({m_headers[seat]->cardStrip()})); };
    m_cardRow = widgetOf(row({{half(0), 1}, {half(1), 1}}));
    m_cardRow->setFixedHeight(touchSize);
    m_armies = spaced(gap / 2, row({{m_lists[0], 1}, {m_lists[1], 1}}));
    setLayout(column(
        {row({{m_headers[0], 1}, m_otherArmy, {m_headers[1], 1}}), m_cardRow, m_markerRow, {m_armies, 1}, m_bar}));
    m_otherArmy->setVisible(isLargeText());
}

void BoardPage::showBoard(const BattlePresenter& board, const PromptView& view)
{
    constexpr int mostUnitsWithCards = 14;
    m_mostUnits = int(std::max(board.tiles(0).size(), board.tiles(1).size()));
    m_cardRow->setVisible(board.battle().mission.pack && m_mostUnits <= mostUnitsWithCards && !isLargeText() &&
                          !isPortrait(window()));
    for (const Seat seat : {0, 1}) {
        m_headers[seat]->refresh(m_cardRow->isHidden());
        m_lists[seat]->showTiles(board.tiles(seat));
    }
    m_markers->showButtons(board.markers());
    m_bar->showView(view);
    fitTiles();
    // Not after every entry: a list must stay put under a finger that is taking wounds.
    const QString asked = Text::join({view.title, view.question, board.armyInView()}).toString();
    if (std::exchange(m_revealedFor, asked) != asked) {
        showArmy(board.armyInView());
        m_lists[board.armyInView()]->reveal();
    }
}

void BoardPage::showArmy(Seat seat)
{
    m_lists[seat]->show();
    m_lists[1 - seat]->setHidden(isLargeText());
}

// The tiles' size does not follow the bar's, so that none moves when a unit is picked up.
void BoardPage::fitTiles()
{
    const int headerAndBar =
        scaledWithText(isPortrait(this) ? 300 : 184) + (m_cardRow->isHidden() ? 0 : touchSize + gap);
    for (UnitList* list : m_lists)
        list->fitTiles(height() - headerAndBar, m_mostUnits);
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isInRow = isPortrait(this) || isLargeText();
    m_markerRow->removeWidget(m_markers);
    m_armies->removeWidget(m_markers);
    m_markers->setMinimumWidth(isInRow ? 0 : 52);
    m_markers->setMaximumWidth(isInRow ? QWIDGETSIZE_MAX : 52);
    m_markers->setKind(isInRow ? Face::Kind::Button : Face::Kind::Count);
    (isInRow ? m_markerRow : m_armies)->insertWidget(isInRow ? 0 : 1, m_markers, 0, Qt::AlignTop);
    fitTiles();
}

} // namespace tableside::warhammer
