#pragma once

#include "ui/common/theme.h"

#include <QLabel>

namespace tableside {

// A label that wraps, and that never takes a user's text for HTML.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextSize size = TextSize::Body, bool isBold = false);
    static Label* quiet(const QString& text = {}, TextSize size = TextSize::Body);
    static Label* oneLine(const QString& text = {}, TextSize size = TextSize::Body, bool isBold = false);

    void setColour(const QColor& colour);
    // Takes no room while it has nothing to say.
    void showText(const QString& text);
    // A fixed height, so that what is beside it does not jump as the text changes.
    void keepLines(int count);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_keepsLines = false;
};

// Text for a tooltip or a chart, which Qt always reads as HTML.
QString asHtml(const QString& text);
// Text for a menu, a tab or a push button, where "&" would mark a shortcut.
QString withoutMnemonic(QString text);
// Neither blocks the event loop.
void showMessage(QWidget* parent, const QString& text, bool isWarning = false);
void showWarning(QWidget* parent, const QString& text);
void confirm(QWidget* parent, const QString& question, const QString& yes, const std::function<void()>& goAhead);

} // namespace tableside
