#include "tables/standings_model.h"

namespace tableside {

void StandingsModel::showState(const State& state, std::optional<Seat> due, const GamePresenters& game)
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
        for (int measure = 0; measure < standing.values.size(); ++measure)
            cells
                .emplace_back(
                    numberCell(game.figure(standings.measures[measure].id, standing.values[measure]), emphasis))
                .isAccented = measure == 0;
        Cell score = numberCell(standing.isOut ? Text(QStringLiteral("–")) : Text(standing.bestGuess()), emphasis);
        if (standing.estimate)
            score.text.prepend(u'≈');
        rows << (cells << score);
    }
    show(headings, rows);
}

} // namespace tableside
