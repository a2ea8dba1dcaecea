#include "tables/standings_model.h"

namespace tableside {

void StandingsModel::showState(const State& state, std::optional<Seat> due)
{
    const Standings standings = state.standings();
    QStringList headings{tr("Player")};
    m_fields = {{}};
    for (const Measure& measure : standings.measures) {
        headings << measure.label.toString();
        m_fields << measure.id;
    }
    headings << tr("Score");
    m_fields << "score";

    QList<Cells> rows;
    const bool isOver = state.moment().isFinished;
    for (const Seat seat : isOver ? standings.ranking() : standings.everyone()) {
        const Standing& standing = standings.rows[seat];
        const bool isLit = isOver ? standings.winners().contains(seat) : seat == due;
        const Emphasis emphasis = standing.isOut ? Emphasis::Faded : isLit ? Emphasis::Current : Emphasis::None;
        Cells cells{{state.players().name(seat), standing.status.toString(), seat, emphasis}};
        for (const int value : standing.values)
            cells << numberCell(value, emphasis);
        Cell score = numberCell(standing.isOut ? Text(QStringLiteral("–")) : Text(standing.bestGuess()), emphasis);
        if (standing.estimate)
            score.subtitle = tr("estimate");
        rows << (cells << score);
    }
    show(headings, rows);
}

} // namespace tableside
