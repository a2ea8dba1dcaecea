#include "ui/common/play/standings_panel.h"

#include "tables/ledger_model.h"
#include "tables/standings_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_button.h"

#include <QHeaderView>

namespace tableside {

StandingsPanel::StandingsPanel(const Play& play)
    : m_play(play)
    , m_standings(new StandingsModel(this))
    , m_ledger(new LedgerModel(this))
    , m_view(new GridView(m_standings, play.players(), TextSize::Heading))
    , m_ledgerTitle(new Label({}, TextSize::Small, true))
    , m_adjust(TapButton::make({tr("Change…")}, this, [this] {
        if (m_chosen)
            emit adjustWanted(m_chosen->seat, m_standings->fieldAt(m_chosen->column));
    }))
{
    auto* lines = new GridView(m_ledger, play.players());
    lines->horizontalHeader()->hide();
    lines->setAccessibleName(tr("Ledger"));
    m_view->setAccessibleName(tr("Standings"));
    m_view->setRowHeight(52);
    m_view->squeezeToFit();
    m_ledgerTitle->setMinimumHeight(touchSize + 2);
    setLayout(column({m_view, row({{m_ledgerTitle, 1}, m_adjust}), {lines, 1}}));
    layout()->setSpacing(gap / 2);
    connect(m_view, &GridView::chosen, this, &StandingsPanel::choose);
}

void StandingsPanel::addBelowStandings(QWidget* widget)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(1, widget);
}

void StandingsPanel::refresh(std::optional<Seat> due)
{
    m_standings->showState(m_play.state(), due);
    m_view->fitHeight();
    m_chosen.reset();
    showLedger();
}

void StandingsPanel::choose(const QModelIndex& index)
{
    const Number number{m_standings->seatAt(index.row()), index.column()};
    m_chosen = m_chosen == number ? std::nullopt : std::optional(number);
    if (m_chosen)
        m_view->selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
    showLedger();
}

void StandingsPanel::showLedger()
{
    m_adjust->setVisible(m_chosen.has_value());
    if (!m_chosen) {
        m_view->clearSelection();
        m_ledgerTitle->setText(tr("Latest changes. Tap a number above for its reasons."));
        m_ledger->showLatest(m_play);
        return;
    }
    const QString& name = m_play.players().name(m_chosen->seat);
    const QString heading = m_standings->headerData(m_chosen->column, Qt::Horizontal, Qt::DisplayRole).toString();
    m_ledgerTitle->setText(m_chosen->column == 0 ? name : tr("%1: %2").arg(name, heading));
    m_ledger->showNumber(m_play, m_chosen->seat, m_standings->fieldAt(m_chosen->column));
}

} // namespace tableside
