#include "tables/series_model.h"

namespace tableside {

void SeriesModel::showMeasure(const Players& players, const QList<RoundStandings>& rounds, int measure)
{
    const auto point = [](int value) { return Cell{.text = Text(value).toString(), .isNumber = true, .id = value}; };
    QStringList headings{tr("Round")};
    for (const Seat seat : players.seats())
        headings << players.name(seat);
    QList<Cells> rows;
    for (const RoundStandings& round : rounds) {
        Cells cells{point(round.round)};
        for (const Standing& standing : round.standings.rows)
            cells << (standing.isOut ? Cell() : point(standing.values.value(measure, standing.bestGuess())));
        rows << cells;
    }
    show(headings, rows);
}

} // namespace tableside
