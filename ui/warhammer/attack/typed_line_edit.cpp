#include "ui/warhammer/attack/typed_line_edit.h"

#include "ui/common/look/theme.h"

#include <QFocusEvent>
#include <QPainter>

namespace tableside::warhammer {

TypedLineEdit::TypedLineEdit()
{
    setMaxLength(TypedLine::longest);
    setFont(fontOf(isLargeText() ? TextSize::Lead : TextSize::Title, true));
    setInputMethodHints(Qt::ImhNoAutoUppercase | Qt::ImhNoPredictiveText);
    setMinimumHeight(mainButtonHeight - 4);
}

void TypedLineEdit::showLine(const QString& line, const QList<TypedWord>& marked)
{
    if (const QSignalBlocker quiet(this); line != text())
        setText(line);
    m_marked = marked;
    update();
}

void TypedLineEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    const auto widthTo = [&](qsizetype end) { return fontMetrics().horizontalAdvance(text().left(end)); };
    // A long line scrolls, and the cursor tells how far.
    const int start = cursorRect().center().x() - widthTo(cursorPosition());
    const int below = (height() + fontMetrics().height()) / 2;
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(gap, 0, -gap, 0));
    painter.setPen(QPen(theme().warn, 3, Qt::DotLine, Qt::FlatCap));
    for (const TypedWord& word : std::as_const(m_marked))
        painter.drawLine(start + widthTo(word.from), below, start + widthTo(word.from + word.length), below);
}

void TypedLineEdit::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        emit left();
}

} // namespace tableside::warhammer
