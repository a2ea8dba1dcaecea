#include "ui/common/play/standings_panel.h"

#include "tables/ledger_model.h"
#include "tables/standings_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QScrollArea>

namespace tableside {

StandingsPanel::StandingsPanel(PlayPresenter& play, QWidget* extra)
    : GameTab(play)
    , m_standings(new StandingsModel(this))
    , m_ledger(new LedgerModel(this))
    , m_view(new GridView(m_standings, play.players(), isLargeText() ? TextSize::Lead : TextSize::Question))
    , m_ledgerTitle(Label::heading())
    , m_ledgerHint(Label::quiet(tr("Tap a line to mend it"), TextSize::Caption))
    , m_adjust(TapButton::make({tr("Change…")}, this,
                               [this] {
                                   if (m_chosen)
                                       this->play().act(
                                           "adjust",
                                           QJsonArray{m_chosen->seat, QString(m_standings->fieldAt(m_chosen->column))});
                               }))
    , m_close(TapButton::make(Face::ofIcon("close", tr("Close")), this, [this] {
        if (!std::exchange(m_chosen, std::nullopt) || m_place == Place::Alone)
            emit closed();
        showLedger();
    }))
{
    setFocusPolicy(Qt::NoFocus);
    auto* lines = new GridView(m_ledger, play.players());
    lines->horizontalHeader()->hide();
    lines->setAccessibleName(tr("Ledger"));
    lines->setFrameShape(QFrame::NoFrame);
    lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->setAccessibleName(tr("Standings"));
    m_view->setRowHeight(m_rowHeight = play.players().count() > 4 || extra ? 52 : 64);
    m_view->fitHeight();
    m_ledgerTitle->setMinimumHeight(scaledWithText(28));

    QBoxLayout* heading = row({{m_ledgerTitle, 1}, m_ledgerHint, m_adjust, m_close});
    heading->setContentsMargins(gap + 2, 0, 2, 0);
    m_ledgerPanel = new Panel(theme().panel, spaced(0, column({heading, {lines, 1}}, 5)));
    QBoxLayout* tables = column({m_view});
    if (extra)
        tables->addWidget(extra);
    constexpr int wholeWindow = 2000;
    m_halves = spaced(panelGap, column({scrollingPast(wholeWindow, tables), {m_ledgerPanel, 1}}));
    setLayout(m_halves);

    connect(m_view, &GridView::chosen, this, &StandingsPanel::choose);
    connect(lines, &GridView::chosen, this, [this](const QModelIndex& index) {
        const QVariant id = index.data(IdRole);
        if (id.typeId() == QMetaType::QString)
            emit ruleWanted(id.toString());
        else if (id.isValid())
            this->play().act("edit", id.toInt());
    });
    StandingsPanel::refresh();
}

int StandingsPanel::leastWidth() const
{
    return m_view->leastWidth();
}

void StandingsPanel::setPlace(Place place)
{
    if (std::exchange(m_place, place) == place)
        return;
    const bool isSideBySide = place == Place::Alone && !isPortrait(this);
    stackIf(!isSideBySide, m_halves);
    m_halves->setStretch(0, isSideBySide ? 2 : 0);
    m_view->setRowHeight(place == Place::Above ? touchSize : m_rowHeight);
    m_ledgerPanel->setMinimumHeight(place == Place::Above ? 200 : 0);
    showLedger();
}

void StandingsPanel::refresh()
{
    if (std::exchange(m_shownAt, play().open().revision()) == play().open().revision())
        return;
    m_standings->showState(state(), play().due(), play().game());
    m_chosen.reset();
    showLedger();
}

void StandingsPanel::choose(const QModelIndex& index)
{
    const Chosen number{m_standings->seatAt(index.row()), index.column()};
    m_chosen = m_chosen == number ? std::nullopt : std::optional(number);
    if (m_chosen)
        m_view->selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
    showLedger();
}

void StandingsPanel::showLedger()
{
    const Play& played = play().open().play();
    m_adjust->setVisible(m_chosen.has_value());
    m_close->setVisible(m_chosen || m_place == Place::Alone);
    m_ledgerHint->setVisible(!m_chosen && played.count() > 0 && m_place == Place::Beside);
    m_ledgerPanel->setVisible(m_chosen || m_place != Place::Above);
    if (!m_chosen) {
        constexpr int latest = 4;
        m_view->clearSelection();
        m_ledgerTitle->setText(tr("Just now").toUpper());
        m_ledger->showLatest(played, latest);
        return;
    }
    const QString& name = played.players().name(m_chosen->seat);
    const QString heading = m_standings->headerData(m_chosen->column, Qt::Horizontal, Qt::DisplayRole).toString();
    m_ledgerTitle->setText(m_chosen->column == 0 ? name : tr("%1: %2").arg(name, heading));
    m_ledger->showNumber(played, m_chosen->seat, m_standings->fieldAt(m_chosen->column));
}

} // namespace tableside
