#pragma once

#include "rules/warhammer/attack/guide.h"

#include <QWidget>

namespace tableside {
class GridModel;
class Label;
class NumberPad;
class TapButton;
} // namespace tableside

namespace tableside::warhammer {

// Walks the table through its real dice, one roll at a time.
class GuidePanel : public QWidget
{
    Q_OBJECT

public:
    GuidePanel();

    void start(Attack attack);

signals:
    void finished(const tableside::warhammer::Outcome& outcome);
    void abandoned();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void give(int number);
    void roll(bool toTheEnd);
    void back();
    void showStep();
    void showTrail();
    void showOutcome(const Outcome& outcome);

    Attack m_attack;
    QList<Answer> m_answers;
    Answer m_partial;
    QString m_lastRoll;
    Label* m_heading;
    Label* m_instruction;
    Label* m_why;
    Label* m_count;
    NumberPad* m_pad;
    GridModel* m_trail;
    TapButton* m_roll;
    TapButton* m_rollAll;
    TapButton* m_done;
};

} // namespace tableside::warhammer
