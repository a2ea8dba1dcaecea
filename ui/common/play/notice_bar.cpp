#include "ui/common/play/notice_bar.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/look/icon.h"
#include "ui/common/tap_button.h"

#include <QScrollArea>

namespace tableside {

NoticeBar::NoticeBar()
    : m_icon(new Badge(iconSize()))
    , m_text(new Label({}, isLargeText() ? TextSize::Caption : TextSize::Body))
    , m_rule(new Label)
    , m_button(TapButton::make({}, this, [this] {
        // The function is copied, because calling it may replace it.
        const std::function<void()> wayOut = m_wayOut;
        wayOut();
    }))
{
    QScrollArea* words = scrollingPast(isLargeText() ? 96 : 84, spaced(0, column({m_text, m_rule})));
    setLayout(spaced(panelGap, row({m_icon, {words, 1}, m_button})));
    layout()->setContentsMargins(panelGap, 4, 4, 4);
    setMinimumHeight(touchSize + gap);
    m_button->hide();
}

void NoticeBar::remind(const QString& news, const QString& rule)
{
    say(false, news, {}, {}, rule);
}

void NoticeBar::offerUndo(const QString& done, std::function<void()> undo, const QKeySequence& key)
{
    say(false, done, tr("Undo"), std::move(undo));
    m_button->setShortcut(key);
}

void NoticeBar::warn(const QString& text, const QString& wayOutTitle, std::function<void()> wayOut)
{
    say(true, text, wayOutTitle, wayOutTitle.isEmpty() ? nullptr : std::move(wayOut));
}

void NoticeBar::say(bool isWarning, const QString& text, const QString& wayOutTitle, std::function<void()> wayOut,
                    const QString& rule)
{
    m_isWarning = isWarning;
    setPlate({isWarning ? theme().badFill : theme().panel, panelRadius});
    m_icon->showPicture(isWarning ? "icon/warning" : text.isEmpty() ? "icon/bulb" : "icon/check");
    m_text->showText(text);
    m_text->setColour(isWarning ? theme().bad : theme().text);
    // A long rule is small print, so that it does not crowd the prompt.
    const int shortRule = text.isEmpty() ? 160 : 80;
    m_rule->setFont(fontOf(isLargeText() || rule.size() > shortRule ? TextSize::Caption : TextSize::Body));
    m_rule->showText(rule);
    m_rule->setColour(text.isEmpty() ? theme().text : theme().quiet);
    m_wayOut = std::move(wayOut);
    m_button->setFace({wayOutTitle});
    m_button->setShortcut({});
    m_button->setVisible(bool(m_wayOut));
}

void NoticeBar::linkToRules(const std::function<void()>& open)
{
    layout()->addWidget(
        TapButton::make({.kind = Face::Kind::Link, .icon = "book", .name = tr("The rule")}, this, open));
}

QString NoticeBar::text() const
{
    return m_text->text();
}

} // namespace tableside
