#include "ui/common/play/phase_bar.h"

#include "ui/common/text_block.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace tableside {

PhaseBar::PhaseBar()
{
    setMinimumHeight(touchSize);
    setAccessibleName(tr("Phases"));
}

void PhaseBar::showMoment(const Agenda& agenda, const Moment& moment)
{
    QStringList names;
    int current = moment.isFinished ? int(agenda.phases.size()) : -1;
    for (const PhaseLabel& phase : agenda.phases) {
        if (qstrcmp(phase.id, moment.phase.id) == 0)
            current = int(names.size());
        names << phase.name.toString();
    }
    if (names == m_names && current == m_current)
        return;
    m_names = names;
    m_current = current;
    setAccessibleDescription(moment.phase.name.toString());
    update();
}

void PhaseBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& colours = theme();
    const auto wordsOf = [&](int index) { return index < m_current ? "✓ " + m_names[index] : m_names[index]; };
    const auto widthOf = [](const QString& name) {
        return naturalSize(name, fontOf(TextSize::Body, true)).width() + 3 * gap;
    };
    int needed = 0;
    for (const QString& name : std::as_const(m_names))
        needed += widthOf(name);

    QPainter painter(this);
    double left = 0;
    for (int index = 0; index < m_names.size(); ++index) {
        const double share = double(width()) * widthOf(m_names[index]) / needed;
        const QRect cell(int(left), 2, int(share) - 3, height() - 4);
        left += share;
        const bool isNow = index == m_current;
        painter.fillRect(cell, isNow ? colours.accent : index < m_current ? colours.accentWash : colours.card);
        painter.setPen(isNow ? colours.onAccent : colours.quietText);
        painter.setFont(fontOf(needed > width() ? TextSize::Small : TextSize::Body, isNow));
        const int spare = cell.height() - wrappedHeight(wordsOf(index), painter.font(), cell.width());
        paintWrapped(painter, cell.adjusted(0, spare / 2, 0, 0), wordsOf(index), true);
    }
}

} // namespace tableside
