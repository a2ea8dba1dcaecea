#pragma once

#include <QWidget>

namespace tableside {

class Label;
class TapGrid;

// Takes one number: in one tap while the range is small, and digit by digit when it is not.
class NumberPad : public QWidget
{
    Q_OBJECT

public:
    NumberPad();

    void ask(int least, int most);
    // Takes digits, Backspace and Enter. A number is sent as soon as no further digit could follow it.
    bool takeKey(const QKeyEvent* event);

signals:
    void given(int number);

private:
    bool isByDigit() const;
    void setTyped(const QString& typed);
    void sendTyped();

    int m_least = 0;
    int m_most = 0;
    QString m_typed;
    Label* m_display;
    TapGrid* m_buttons;
};

} // namespace tableside
