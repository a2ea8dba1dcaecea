#pragma once

#include "presenters/view.h"

#include <QWidget>

namespace tableside {

class Label;
class TapGrid;

// Takes one number in one tap. Of a long range it shows the likeliest counts, and Other leads to a pad of digits.
class CountStrip : public QWidget
{
    Q_OBJECT

public:
    CountStrip();

    void ask(const CountRange& range);
    // Takes digits, Backspace and Enter. A number is sent as soon as no further digit could follow it.
    bool takeKey(const QString& key);

signals:
    void given(int number);

private:
    void showButtons();
    void tap(int index);
    void setTyped(const QString& typed);
    void sendTyped();

    CountRange m_range;
    int m_first = 0;
    int m_last = 0;
    bool m_showsDigits = false;
    QString m_typed;
    Label* m_display;
    TapGrid* m_buttons;
};

} // namespace tableside
