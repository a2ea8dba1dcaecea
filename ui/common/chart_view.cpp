#include "ui/common/chart_view.h"

#include "ui/common/label.h"

#include <QGraphicsLayout>
#include <QValueAxis>

#include <cmath>

namespace tableside {

ChartView::ChartView(const QString& name)
{
    setAccessibleName(name);
    setRenderHint(QPainter::Antialiasing);

    setFocusPolicy(Qt::NoFocus);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({gap, gap / 2, 2 * gap, gap / 2});
    chart()->setBackgroundRoundness(0);
    chart()->setBackgroundPen(Qt::NoPen);
    chart()->setBackgroundBrush(theme().panel);
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->setFont(fontOf(TextSize::Body));
    chart()->legend()->setLabelColor(theme().text);
}

void ChartView::addAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title)
{
    axis->setLabelsFont(fontOf(TextSize::Caption));
    axis->setLabelsColor(theme().quiet);
    axis->setTitleFont(fontOf(TextSize::Caption));
    axis->setTitleBrush(theme().quiet);
    axis->setGridLineColor(theme().line);
    axis->setLinePenColor(theme().line);
    axis->setTruncateLabels(false);
    if (!title.isEmpty())
        axis->setTitleText(asHtml(title));
    chart()->addAxis(axis, side);
}

void ChartView::fitAxis(QValueAxis* axis, double least, double most, int mostTicks)
{
    most = std::max(most, least + 1);
    double step = 1;
    for (int turn = 0; (most - least) / step > mostTicks; ++turn)
        step *= turn % 3 == 1 ? 2.5 : 2;
    axis->setLabelFormat("%d");
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickAnchor(0);
    axis->setTickInterval(step);
    axis->setRange(std::floor(least / step) * step, std::ceil(most / step) * step);
}

} // namespace tableside
