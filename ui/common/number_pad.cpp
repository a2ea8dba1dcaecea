#include "ui/common/number_pad.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QKeyEvent>

namespace tableside {

NumberPad::NumberPad()
    : m_display(new Label({}, TextSize::Large))
    , m_buttons(new TapGrid)
{
    setObjectName("pad");
    setLayout(column({m_buttons, m_display}));
    connect(m_buttons, &TapGrid::tapped, this, [this](int index) {
        if (!isByDigit())
            emit given(m_least + index);
        else if (index < 10)
            setTyped(m_typed + QString::number(index));
        else if (index == 10)
            setTyped(m_typed.left(m_typed.size() - 1));
        else
            sendTyped();
    });
}

bool NumberPad::isByDigit() const
{
    constexpr int mostButtons = 44;
    return m_most - m_least >= mostButtons;
}

void NumberPad::ask(int least, int most)
{
    m_least = least;
    m_most = most;
    QList<Face> faces;
    for (int number = isByDigit() ? 0 : least; number <= (isByDigit() ? 9 : most); ++number)
        faces << Face{.title = QString::number(number), .size = TextSize::Heading};
    if (isByDigit())
        faces << Face{.title = "←", .size = TextSize::Heading}
              << Face{.title = tr("OK"), .isLit = true, .size = TextSize::Heading};
    m_buttons->setFaces(faces);
    setTyped({});
}

void NumberPad::setTyped(const QString& typed)
{
    if (typed.toInt() > m_most)
        return;
    m_typed = typed;
    m_display->showText(isByDigit() || !typed.isEmpty() ? tr("From %1 to %2: %3").arg(m_least).arg(m_most).arg(typed)
                                                        : QString());
    if (!typed.isEmpty() && (typed.toInt() * 10 > m_most || typed == u"0"))
        sendTyped();
}

void NumberPad::sendTyped()
{
    if (const QString typed = std::exchange(m_typed, {}); !typed.isEmpty() && typed.toInt() >= m_least)
        emit given(typed.toInt());
    else
        setTyped({});
}

bool NumberPad::takeKey(const QKeyEvent* event)
{
    const QString key = event->text();
    if (key.size() == 1 && key.front().isDigit())
        setTyped(m_typed + QString::number(key.front().digitValue()));
    else if (event->key() == Qt::Key_Backspace && !m_typed.isEmpty())
        setTyped(m_typed.chopped(1));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        sendTyped();
    else
        return false;
    return true;
}

} // namespace tableside
