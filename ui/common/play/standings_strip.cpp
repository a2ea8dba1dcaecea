#include "ui/common/play/standings_strip.h"

#include "ui/common/look/icon.h"
#include "ui/common/look/mark.h"
#include "ui/common/look/plate.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QPainter>

namespace tableside {

StandingsStrip::StandingsStrip(const PlayPresenter& play)
    : m_play(play)
{
    setAccessibleName(tr("Open the standings"));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(touchSize + 4);
}

void StandingsStrip::refresh()
{
    const Standings standings = m_play.open().state().standings();
    m_scores.clear();
    Texts words;
    const GamePresenters& game = m_play.game();
    const Measure* shown = firstWhere(standings.measures, [&](const Measure& measure) {
        return measure.isKnown && qstrcmp(measure.id, game.measureOnStrip) == 0 && !m_play.isOver() && !isLargeText();
    });
    for (const Seat seat : standings.everyone()) {
        const Standing& row = standings.rows[seat];
        const Text number =
            shown ? game.figure(shown->id, row.values[shown - standings.measures.constData()]) : row.bestGuess();
        m_scores.emplace_back(seat, row.isOut ? "–" : number.toString());
        words << Text::tr("%1: %2").with(m_play.players().name(seat), m_scores.back().second);
    }
    setAccessibleDescription(Text::join(words).toString());
    update();
}

void StandingsStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    Plate{theme().panel, panelRadius, hasFocus() ? theme().text : QColor(), 2}.paint(painter, rect());
    const int side = tableside::iconSize() - 2;
    QRect cell(0, 0, width() / int(std::max<qsizetype>(1, m_scores.size())), height());
    for (const auto& [seat, score] : std::as_const(m_scores)) {
        if (cell.left() > 0)
            painter.fillRect(cell.left(), 0, 1, height(), theme().line);
        if (seat == m_play.due())
            painter.fillRect(cell.left() + panelGap, height() - 4, cell.width() - 2 * panelGap, 4, theme().accent);
        Mark::of(m_play.players(), seat).paint(painter, {cell.left() + gap, (height() - side) / 2, side, side});
        const QRect words = cell.adjusted(side + 2 * gap - 2, 0, -gap, 0);
        const int taken =
            paintLine(painter, words, score, fontOf(isLargeText() ? TextSize::Lead : TextSize::Title, true),
                      theme().text, Qt::AlignRight);
        paintLine(painter, words.adjusted(0, 0, -taken - gap / 2, 0), m_play.players().name(seat),
                  fontOf(isLargeText() ? TextSize::Caption : TextSize::Lead, true), theme().text);
        cell.translate(cell.width(), 0);
    }
}

} // namespace tableside
