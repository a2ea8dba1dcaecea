#include "ui/common/play/notice_bar.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_button.h"

#include <QPainter>

namespace tableside {

NoticeBar::NoticeBar()
    : m_text(new Label)
    , m_button(TapButton::make({}, this, [this] {
        // The function is copied, because calling it may replace it.
        const std::function<void()> wayOut = m_wayOut;
        wayOut();
    }))
{
    setLayout(row({{m_text, 1}, m_button}));
    layout()->setContentsMargins(gap + 4, 2, 4, 2);
    setMinimumHeight(touchSize + 10);
    m_button->hide();
}

void NoticeBar::offerUndo(const QString& done, std::function<void()> undo)
{
    say(false, done, tr("Undo"), std::move(undo));
    m_button->setShortcut(QKeySequence::Undo);
}

void NoticeBar::warn(const QString& text, const QString& wayOutTitle, std::function<void()> wayOut)
{
    say(true, text, wayOutTitle, std::move(wayOut));
}

void NoticeBar::say(bool isWarning, const QString& text, const QString& wayOutTitle, std::function<void()> wayOut)
{
    m_text->setText(text);
    m_text->setColour(isWarning ? theme().warning : theme().text);
    m_wayOut = std::move(wayOut);
    m_button->setFace({wayOutTitle});
    m_button->setShortcut({});
    m_button->setVisible(bool(m_wayOut));
    if (std::exchange(m_isWarning, isWarning) != isWarning)
        update();
}

QString NoticeBar::text() const
{
    return m_text->text();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_isWarning ? theme().warningWash : theme().accentWash);
    painter.fillRect(0, 0, 4, height(), m_isWarning ? theme().warning : theme().accent);
}

} // namespace tableside
