#pragma once

#include "rules/core/players.h"
#include "ui/common/chart_view.h"

#include <QPointF>

class QLineSeries;

namespace tableside {

// A number by round, with a line for each player and their name at its end.
class LineChart : public ChartView
{
public:
    LineChart(const QString& name, Players players);

    // `lines` go by seat. Those of `winners` stand out.
    void showLines(const QList<QList<QPointF>>& lines, const Seats& winners = {});
    // Adds a row that says who led after each round.
    void showLeaders(const QMap<int, Seat>& leaders);

    QSize sizeHint() const override;

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    Players m_players;
    QValueAxis* m_rounds;
    QValueAxis* m_values;
    QList<QLineSeries*> m_lines;
    Seats m_winners;
    QMap<int, Seat> m_leaders;
};

} // namespace tableside
