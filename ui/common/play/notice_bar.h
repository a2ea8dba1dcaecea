#pragma once

#include "ui/common/panel.h"

#include <QKeySequence>
#include <functional>

namespace tableside {

class Label;
class TapButton;

// The line at the foot of a screen: what just happened, why it did not, or a rule to keep in mind.
class NoticeBar : public Panel
{
    Q_OBJECT

public:
    NoticeBar();

    void inform(const QString& text) { say(false, text, {}, {}); }
    // The rule goes under the news, if there is any.
    void remind(const QString& news, const QString& rule);
    // A screen that has that key already passes none, since Qt obeys neither of two claims on a key.
    void offerUndo(const QString& done, std::function<void()> undo, const QKeySequence& key = QKeySequence::Undo);
    // A warning can offer a button, such as "Allow anyway", that gets past it.
    void warn(const QString& text, const QString& wayOutTitle = {}, std::function<void()> wayOut = {});

    // Adds a link to the rule behind whatever it says.
    void linkToRules(const std::function<void()>& open);
    QString text() const;
    bool isWarning() const { return m_isWarning; }

private:
    void say(bool isWarning, const QString& text, const QString& wayOutTitle, std::function<void()> wayOut,
             const QString& rule = {});

    Badge* m_icon;
    Label* m_text;
    Label* m_rule;
    TapButton* m_button;
    std::function<void()> m_wayOut;
    bool m_isWarning = false;
};

} // namespace tableside
