#include "ui/common/play/log_panel.h"

#include "tables/log_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QTimer>

namespace tableside {

LogPanel::LogPanel(PlayPresenter& play)
    : m_play(play)
    , m_view(new GridView(new LogModel(play.open(), this), play.players(), TextSize::Body, int(LogModel::Column::What)))
{
    m_view->setAccessibleName(tr("Log"));
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_view);
    auto* buttons = new TapGrid;
    buttons->setFaces({{tr("Edit…")}, {tr("Remove…")}, {tr("Insert before…")}, {tr("Insert after…")}});
    setLayout(column({{m_view, 1}, buttons}));

    connect(buttons, &TapGrid::tapped, this, [this](int index) {
        using enum Correction::Kind;
        correct(std::array{Edit, Remove, Insert, Insert}[index], index == 3 ? 1 : 0);
    });
    connect(m_view, &GridView::doubleClicked, this, [this] { correct(Correction::Kind::Edit); });
    const auto enable = [this, buttons] { buttons->setEnabled(m_play.open().play().count() > 0); };
    connect(&play, &PlayPresenter::changed, this, enable);
    enable();
}

void LogPanel::showEvent(QShowEvent* /*event*/)
{
    m_view->selectRow(m_play.open().play().count() - 1);
    m_view->scrollToBottom();
    m_view->fitColumns();
    // The rows and the view have their heights only once the screen is laid out.
    QTimer::singleShot(0, m_view, &GridView::scrollToBottom);
}

void LogPanel::correct(Correction::Kind kind, int offset)
{
    m_play.correct(kind, m_view->currentIndex().row(), offset);
}

} // namespace tableside
