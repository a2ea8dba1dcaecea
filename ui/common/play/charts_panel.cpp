#include "ui/common/play/charts_panel.h"

#include "rules/core/report.h"
#include "tables/series_model.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/line_chart.h"
#include "ui/common/panel.h"
#include "ui/common/tap_grid.h"

#include <QBoxLayout>

namespace tableside {

ChartsPanel::ChartsPanel(PlayPresenter& play)
    : GameTab(play)
    , m_model(new SeriesModel(this))
    , m_buttons(new TapGrid)
    , m_chart(new LineChart(play.open().play().game().afterRound.toString(), play.players()))
{
    const QList<Measure> measures = state().standings().measures;
    QStringList titles{tr("Score")};
    m_measures << int(measures.size());
    for (int measure = 0; measure < measures.size(); ++measure) {
        if (measures[measure].isCharted) {
            titles << measures[measure].label.toString();
            m_measures << measure;
        }
    }
    m_buttons->setTabs(titles);
    auto* card =
        new Panel(theme().panel,
                  column({Label::heading(play.open().play().game().afterRound.toString()), {m_chart, 1}}, panelGap));
    setLayout(column({m_buttons, {card, 1}}));
    connect(m_buttons, &TapGrid::tapped, this, [this](int index) {
        m_chosen = index;
        refresh();
    });
}

void ChartsPanel::refresh()
{
    m_buttons->choose(m_chosen);
    m_model->showMeasure(play().players(), standingsByRound(play().open().play()), m_measures[m_chosen]);
    const auto numberAt = [this](int row, int column) { return m_model->index(row, column).data(IdRole); };
    QList<QList<QPointF>> lines(play().players().count());
    for (Seat seat = 0; seat < lines.size(); ++seat) {
        for (int round = 0; round < m_model->rowCount(); ++round) {
            if (const QVariant value = numberAt(round, seat + 1); value.isValid())
                lines[seat] << QPointF(numberAt(round, 0).toDouble(), value.toDouble());
        }
    }
    m_chart->showLines(lines);
}

} // namespace tableside
