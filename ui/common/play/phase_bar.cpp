#include "ui/common/play/phase_bar.h"

#include "ui/common/look/icon.h"
#include "ui/common/look/text_block.h"
#include "ui/common/look/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <numeric>

namespace tableside {

PhaseBar::PhaseBar()
    : Drawing(tr("Phases"))
{
    setFixedHeight(std::max(touchSize, scaledWithText(34)));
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

// Where the names do not all fit, only this phase is named.
void PhaseBar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int point = 11;
    const Theme& colours = theme();
    const auto fontAt = [&](int index) {
        return fontOf(index == m_current ? TextSize::Lead : TextSize::Body, index == m_current);
    };
    const int tick = scaledWithText(18);
    QList<int> widths;
    for (int index = 0; index < m_names.size(); ++index)
        widths << naturalSize(m_names[index], fontAt(index)).width() + (index < m_current ? tick : 0) + 2 * point + 2;
    const bool namesAll = std::reduce(widths.begin(), widths.end()) <= width();
    for (int index = 0; !namesAll && index < widths.size(); ++index)
        widths[index] = index == m_current ? std::min(widths[index], width()) : 0;
    const double spare = double(width() - std::reduce(widths.begin(), widths.end())) / double(widths.size());

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath whole;
    whole.addRoundedRect(rect(), buttonRadius, buttonRadius);
    double left = 0;
    for (int index = 0; index < m_names.size(); left += widths[index++] + spare) {
        const bool isFirst = index == 0;
        const bool isLast = index == m_names.size() - 1;
        const double from = isFirst ? -point : left - point / 2.0 + 2;
        const double to = isLast ? width() + point : left + widths[index] + spare - point / 2.0 - 2;
        const double middle = height() / 2.0;
        QPainterPath chevron;
        chevron.addPolygon(QPolygonF({{from, 0},
                                      {to, 0},
                                      {to + point, middle},
                                      {to, 2 * middle},
                                      {from, 2 * middle},
                                      {from + point, middle},
                                      {from, 0}}));
        painter.fillPath(isFirst || isLast ? chevron.intersected(whole) : chevron, index == m_current  ? colours.accent
                                                                                   : index < m_current ? colours.deep
                                                                                                       : colours.panel);
        if (widths[index] == 0)
            continue;
        const QRect words(int(left + spare / 2) + point + 2, 0, widths[index] - 2 * point, height());
        if (index < m_current)
            paintIcon(painter, {words.topLeft(), QSize(tick, height())}, "check", colours.accent, tick);
        paintLine(painter, words.adjusted(index < m_current ? tick : 0, 0, 0, 0), m_names[index], fontAt(index),
                  index == m_current  ? colours.on
                  : index < m_current ? colours.accent
                                      : colours.quiet);
    }
}

} // namespace tableside
