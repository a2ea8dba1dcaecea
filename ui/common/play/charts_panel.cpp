#include "ui/common/play/charts_panel.h"

#include "rules/core/report.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/line_chart.h"
#include "ui/common/panel.h"
#include "ui/common/tap_grid.h"

#include <QBoxLayout>

namespace tableside {

ChartsPanel::ChartsPanel(PlayPresenter& play)
    : GameTab(play)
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
    QList<QList<QPointF>> lines(play().players().count());
    for (const auto& [round, standings] : standingsByRound(play().open().play())) {
        for (const Standing& standing : standings.rows) {
            if (!standing.isOut)
                lines[standing.seat] << QPointF(round,
                                                standing.values.value(m_measures[m_chosen], standing.bestGuess()));
        }
    }
    m_chart->showLines(lines);
}

} // namespace tableside
