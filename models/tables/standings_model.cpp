#include "tables/standings_model.h"
#include "rules/core/lists.h"

namespace tableside {

void StandingsModel::showState(const State& state, std::optional<Seat> due, const GamePresenters& game)
{
    const Standings standings = state.standings();
    QStringList headings{Text::tr("Player").toString()};
    m_fields = {{}};
    for (const Measure& measure : filtered(standings.measures, &Measure::isKnown)) {
        headings << measure.label.toString();
        m_fields << measure.id;
    }
    headings << Text::tr("Score").toString();
    m_fields << "score";

    QList<Cells> rows;
    const bool isOver = state.moment().isFinished;
    for (const Seat seat : isOver ? standings.ranking() : standings.everyone()) {
        const Standing& standing = standings.rows[seat];
        const bool isLit = isOver ? standings.winners().contains(seat) : seat == due;
        const Emphasis emphasis = standing.isOut ? Emphasis::Faded : isLit ? Emphasis::Current : Emphasis::None;
        Cells cells{{state.players().name(seat), standing.status.toString(), seat, emphasis}};
        for (int index = 0; index < standing.values.size(); ++index) {
            if (const Measure& measure = standings.measures[index]; measure.isKnown) {
                cells << numberCell(game.figure(measure.id, standing.values[index]), emphasis);
                cells.back().isAccented = cells.size() == 2;
            }
        }
        Cell score = numberCell(standing.isOut ? Text(QStringLiteral("–")) : Text(standing.bestGuess()), emphasis);
        if (standing.estimate)
            score.text.prepend(u'≈');
        rows << (cells << score);
    }
    show(headings, rows);
}

} // namespace tableside
