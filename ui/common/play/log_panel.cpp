#include "ui/common/play/log_panel.h"

#include "tables/log_model.h"
#include "ui/common/grid_view.h"
#include "ui/common/layout.h"
#include "ui/common/play/entry_dialog.h"
#include "ui/common/tap_grid.h"

namespace tableside {

LogPanel::LogPanel(OpenPlay& open)
    : m_open(open)
    , m_view(new GridView(new LogModel(open, this), open.play().players(), TextSize::Body, int(LogModel::Column::What)))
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
    const auto enable = [this, buttons] { buttons->setEnabled(m_open.play().count() > 0); };
    connect(&open, &OpenPlay::changed, this, enable);
    enable();
}

void LogPanel::showEvent(QShowEvent* /*event*/)
{
    m_view->selectRow(m_open.play().count() - 1);
    m_view->scrollToBottom();
    m_view->fitColumns();
    m_view->setColumnWidth(int(LogModel::Column::When), 170);
}

void LogPanel::correct(Correction::Kind kind, int offset)
{
    const int selected = m_view->currentIndex().row();
    if (selected < 0)
        return;
    const QJsonObject& entry = m_open.play().steps()[selected].entry;
    // A forgotten entry is most often of the same kind as its neighbour.
    const QJsonObject draft = kind == Correction::Kind::Insert ? QJsonObject{{"type", entry["type"]}} : entry;
    (new EntryDialog(m_open, kind, selected + offset, draft, this))->open();
}

} // namespace tableside
