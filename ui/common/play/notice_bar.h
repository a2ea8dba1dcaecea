#pragma once

#include <QWidget>

#include <functional>

namespace tableside {

class Label;
class TapButton;

// The strip under the prompt: what just happened, or why it did not. It keeps its height, so nothing jumps.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    NoticeBar();

    void inform(const QString& text) { say(false, text, {}, {}); }
    void offerUndo(const QString& done, std::function<void()> undo);
    // A warning can offer a button, such as "Allow anyway", that gets past it.
    void warn(const QString& text, const QString& wayOutTitle = {}, std::function<void()> wayOut = {});
    QString text() const;
    bool isWarning() const { return m_isWarning; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void say(bool isWarning, const QString& text, const QString& wayOutTitle, std::function<void()> wayOut);

    Label* m_text;
    TapButton* m_button;
    std::function<void()> m_wayOut;
    bool m_isWarning = false;
};

} // namespace tableside
