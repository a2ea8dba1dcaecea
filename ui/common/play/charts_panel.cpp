#include "ui/common/play/charts_panel.h"

#include "tables/series_model.h"
#include "ui/common/chart_view.h"
#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QLineSeries>
#include <QValueAxis>

namespace tableside {

ChartsPanel::ChartsPanel(const OpenPlay& open)
    : m_play(open.play())
    , m_model(new SeriesModel(this))
    , m_buttons(new TapGrid)
    , m_rounds(new QValueAxis)
    , m_values(new QValueAxis)
{
    const QList<Measure> measures = m_play.state().standings().measures;
    QList<Face> faces{{tr("Score")}};
    m_measures << int(measures.size());
    for (int measure = 0; measure < measures.size(); ++measure) {
        if (measures[measure].isCharted) {
            faces << Face{measures[measure].label.toString()};
            m_measures << measure;
        }
    }
    m_buttons->setFaces(faces);

    auto* view = new ChartView;
    view->addAxis(m_rounds, Qt::AlignBottom, tr("After round"));
    view->addAxis(m_values, Qt::AlignLeft);
    view->chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    for (const Seat seat : m_play.players().seats()) {
        const Mark mark = Mark::of(m_play.players(), seat);
        auto* line = m_lines.emplace_back(new QLineSeries);
        view->chart()->addSeries(line);
        line->setName(asHtml(m_play.players().name(seat)));
        const bool blendsIn = std::abs(mark.colour.lightness() - theme().card.lightness()) < 30;
        line->setPen(QPen(blendsIn ? theme().quietText : mark.colour, 3));
        line->setLightMarker(mark.pixmap(32, 1).toImage());
        line->setMarkerSize(16);
        line->attachAxis(m_rounds);
        line->attachAxis(m_values);
    }
    setLayout(column({m_buttons, {view, 1}}));

    connect(m_buttons, &TapGrid::tapped, this, [this](int index) {
        m_chosen = index;
        redraw();
    });
    connect(&open, &OpenPlay::changed, this, [this] {
        if (isVisible())
            redraw();
    });
}

void ChartsPanel::showEvent(QShowEvent* /*event*/)
{
    redraw();
}

void ChartsPanel::redraw()
{
    m_buttons->light(m_chosen);
    m_model->showMeasure(m_play.players(), standingsByRound(m_play), m_measures[m_chosen]);
    const auto numberAt = [this](int row, int column) { return m_model->index(row, column).data(IdRole); };
    double least = 0;
    double most = 0;
    for (Seat seat = 0; seat < m_lines.size(); ++seat) {
        QList<QPointF> points;
        for (int round = 0; round < m_model->rowCount(); ++round) {
            if (const QVariant value = numberAt(round, seat + 1); value.isValid()) {
                points << QPointF(numberAt(round, 0).toDouble(), value.toDouble());
                least = std::min(least, value.toDouble());
                most = std::max(most, value.toDouble());
            }
        }
        m_lines[seat]->replace(points);
    }
    const double first = numberAt(0, 0).toDouble();
    const double last = numberAt(m_model->rowCount() - 1, 0).toDouble();
    ChartView::fitAxis(m_rounds, first, last, 15);
    // This leaves room for the marks at either end.
    m_rounds->setRange(first - 0.15, std::max(last, first + 1) + 0.15);
    ChartView::fitAxis(m_values, least - (least < 0 ? 1 : 0), most + 1);
}

} // namespace tableside
