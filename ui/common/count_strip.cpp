#include "ui/common/count_strip.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QBoxLayout>

namespace tableside {

CountStrip::CountStrip()
    : m_display(new Label({}, TextSize::Lead))
    , m_buttons(new TapGrid)
{
    setObjectName("strip");

    setLayout(column({m_buttons, m_display}));
    connect(m_buttons, &TapGrid::tapped, this, &CountStrip::tap);
}

void CountStrip::ask(const CountRange& range)
{
    constexpr int mostCounts = 32;
    constexpr int mostOfALongRange = 23;
    m_range = range;
    const bool isLong = range.most - range.least >= mostCounts;
    m_first = isLong ? std::clamp(range.likely - mostOfALongRange / 2, range.least, range.most - mostOfALongRange + 1)
                     : range.least;
    m_last = isLong ? m_first + mostOfALongRange - 1 : range.most;
    m_showsDigits = false;
    showButtons();
    setTyped({});
}

void CountStrip::showButtons()
{
    const TextSize size = isLargeText()                            ? TextSize::Body
                          : m_showsDigits || m_last - m_first < 12 ? TextSize::Question
                                                                   : TextSize::Title;
    const double likeliest = m_range.chances.isEmpty() || m_showsDigits ? 0 : std::ranges::max(m_range.chances);
    QList<Face> faces;
    for (int number = m_showsDigits ? 0 : m_first; number <= (m_showsDigits ? 9 : m_last); ++number)
        faces << Face{.title = QString::number(number),
                      .size = size,
                      .kind = Face::Kind::Count,
                      .chance =
                          likeliest > 0 ? std::optional(m_range.chances.value(number) / likeliest) : std::nullopt};
    if (m_showsDigits)
        faces << Face::ofIcon("erase", tr("Erase")) << Face{.title = tr("OK"), .isLit = true};
    else if (m_last - m_first < m_range.most - m_range.least)
        faces << Face{.title = tr("Other"), .size = TextSize::Caption, .kind = Face::Kind::Count};
    m_buttons->setFaces(faces);
}

void CountStrip::tap(int index)
{
    if (m_showsDigits) {
        takeKey(index < 10 ? QString::number(index) : index == 10 ? eraseKey : enterKey);
    } else if (m_first + index <= m_last) {
        emit given(m_first + index);
    } else {
        m_showsDigits = true;
        showButtons();
        setTyped({});
    }
}

void CountStrip::setTyped(const QString& typed)
{
    if (typed.toInt() > m_range.most)
        return;
    m_typed = typed;
    m_buttons->choose(typed.isEmpty() || m_showsDigits ? -1 : typed.toInt() - m_first);
    m_display->showText(m_showsDigits || !typed.isEmpty() ? tr("From %1 to %2: %3")
                                                                .arg(m_range.least)
                                                                .arg(m_range.most)
                                                                .arg(typed.isEmpty() ? typed : typed + u' ' + enterKey)
                                                          : QString());
    if (!typed.isEmpty() && (typed.toInt() * 10 > m_range.most || typed == u"0"))
        sendTyped();
}

void CountStrip::sendTyped()
{
    if (const QString typed = std::exchange(m_typed, {}); !typed.isEmpty() && typed.toInt() >= m_range.least)
        emit given(typed.toInt());
    else
        setTyped({});
}

bool CountStrip::takeKey(const QString& key)
{
    if (key.size() == 1 && key.front().isDigit())
        setTyped(m_typed + key);
    else if (key == eraseKey && !m_typed.isEmpty())
        setTyped(m_typed.chopped(1));
    else if (key == enterKey && !m_typed.isEmpty())
        sendTyped();
    else
        return false;
    return true;
}

} // namespace tableside
