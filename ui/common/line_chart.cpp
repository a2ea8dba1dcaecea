#include "ui/common/line_chart.h"

#include "ui/common/label.h"
#include "ui/common/look/icon.h"
#include "ui/common/look/mark.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QLineSeries>
#include <QValueAxis>

namespace tableside {

LineChart::LineChart(const QString& name, Players players)
    : ChartView(name)
    , m_players(std::move(players))
    , m_rounds(new QValueAxis)
    , m_values(new QValueAxis)
{
    addAxis(m_rounds, Qt::AlignBottom);
    addAxis(m_values, Qt::AlignLeft);
    m_rounds->setGridLineVisible(false);
    m_values->setLineVisible(false);
    chart()->legend()->hide();
    int longestName = 0;
    for (const Seat seat : m_players.seats()) {
        auto* line = m_lines.emplace_back(new QLineSeries);
        chart()->addSeries(line);
        line->setName(asHtml(m_players.name(seat)));
        line->attachAxis(m_rounds);
        line->attachAxis(m_values);
        longestName = std::max(longestName, naturalSize(m_players.name(seat), fontOf(TextSize::Body, true)).width());
    }
    chart()->setMargins({gap / 2, gap, std::min(longestName, scaledWithText(110)) + 3 * gap, 0});
}

void LineChart::showLines(const QList<QList<QPointF>>& lines, const Seats& winners)
{
    m_winners = winners;
    QList<QPointF> all;
    Texts ends;
    for (const Seat seat : m_players.seats()) {
        m_lines[seat]->replace(lines[seat]);
        m_lines[seat]->setPen(QPen(Mark::of(m_players, seat).lineColour(), winners.contains(seat) ? 5 : 2.5,
                                   Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        all += lines[seat];
        if (!lines[seat].isEmpty())
            ends << Text::tr("%1: %2").with(m_players.name(seat), qRound(lines[seat].back().y()));
    }
    setAccessibleDescription(Text::join(ends).toString());
    if (all.isEmpty())
        return;
    const auto [first, last] = std::ranges::minmax(all, {}, &QPointF::x);
    const auto [least, most] = std::ranges::minmax(all, {}, &QPointF::y);
    fitAxis(m_rounds, first.x(), last.x(), 12);
    m_rounds->setRange(first.x(), std::max(last.x(), first.x() + 1));
    fitAxis(m_values, std::min(0.0, least.y()), most.y(), 6);
}

void LineChart::showLeaders(const QMap<int, Seat>& leaders)
{
    m_leaders = leaders;
    QMargins margins = chart()->margins();
    margins.setBottom(leaders.isEmpty() ? 0 : iconSize() + 2 * gap);
    chart()->setMargins(margins);
}

QSize LineChart::sizeHint() const
{
    return {scaledWithText(400), scaledWithText(250)};
}

void LineChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    const int side = iconSize() - 2;
    const QRect whole = chart()->rect().toRect();
    QList<std::pair<QPoint, Seat>> ends;
    for (const Seat seat : m_players.seats()) {
        if (const int points = m_lines[seat]->count(); points > 0)
            ends.emplace_back(chart()->mapToPosition(m_lines[seat]->at(points - 1)).toPoint(), seat);
    }
    // Names that would touch are pushed apart, first downwards and then back into the chart.
    const int line = naturalSize(QLocale().nativeLanguageName(), fontOf(TextSize::Body)).height();
    std::ranges::sort(ends, {}, [](const auto& end) { return end.first.y(); });
    for (int index = 1; index < ends.size(); ++index)
        ends[index].first.setY(std::max(ends[index].first.y(), ends[index - 1].first.y() + line));
    int lowest = int(chart()->plotArea().bottom()) - line / 2;
    std::ranges::reverse(ends);
    for (auto& [end, seat] : ends) {
        end.setY(std::min(end.y(), lowest));
        lowest = end.y() - line;
        Mark::of(m_players, seat).paint(*painter, {end.x() - side / 2, end.y() - side / 2, side, side});
        paintLine(
            *painter,
            {QPoint(end.x() + side / 2 + 4, end.y() - line / 2), QSize(whole.right() - end.x() - side / 2 - 4, line)},
            m_players.name(seat), fontOf(TextSize::Body, m_winners.contains(seat)), theme().text);
    }
    if (m_leaders.isEmpty())
        return;
    const QRect row(gap, whole.bottom() - side - 2 * gap, whole.width() - 2 * gap, side + 3 * gap / 2);
    Plate{theme().raised, gap}.paint(*painter, row);
    paintIcon(*painter, {row.topLeft(), QSize(row.height(), row.height())}, "flag", theme().quiet);
    for (const auto [round, seat] : std::as_const(m_leaders).asKeyValueRange())
        Mark::of(m_players, seat)
            .paint(*painter, {int(chart()->mapToPosition(QPointF(round, 0)).x()) - side / 2,
                              row.center().y() - side / 2, side, side});
}

} // namespace tableside
