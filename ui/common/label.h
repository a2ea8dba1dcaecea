#pragma once

#include "ui/common/look/theme.h"

#include <QLabel>

namespace tableside {

// A label that wraps, and that never takes a user's text for HTML.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextSize size = TextSize::Body, bool isBold = false);
    static Label* quiet(const QString& text = {}, TextSize size = TextSize::Body);
    // A heading is a small label in capitals, over a panel or a row.
    static Label* heading(const QString& text = {});
    // Only a name may be cut short like this.
    static Label* oneLine(const QString& text = {}, TextSize size = TextSize::Body, bool isBold = false);

    void setColour(const QColor& colour);
    // The label then takes no room while its text is empty.
    void showText(const QString& text);
    // Keeps room for so many lines, so that what is beside the label does not jump as the text changes.
    void keepLines(int count);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

// Escapes text for a tooltip or a chart, which Qt always reads as HTML.
QString asHtml(const QString& text);
// Escapes text for a menu, a tab or a push button, where "&" would mark a shortcut.
QString withoutMnemonic(QString text);
// Neither of these dialogs blocks the event loop.
void showMessage(QWidget* parent, const QString& text, bool isWarning = false);
void showWarning(QWidget* parent, const QString& text);
void confirm(QWidget* parent, const QString& question, const QString& yes, const std::function<void()>& goAhead);

} // namespace tableside
