#pragma once

#include "presenters/warhammer/dice_presenter.h"

#include <QWidget>

namespace tableside {
class GridModel;
class Label;
class NumberPad;
class TapButton;
struct Face;
} // namespace tableside

namespace tableside::warhammer {

// Draws the guided dice, one roll at a time.
class GuidePanel : public QWidget
{
    Q_OBJECT

public:
    GuidePanel();

    void showView(const DiceView& view);

signals:
    void acted(const QString& id, const QJsonValue& value = {});

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    TapButton* buttonFor(const QString& id, const Face& face);
    Label* m_heading;
    Label* m_instruction;
    Label* m_why;
    Label* m_count;
    NumberPad* m_pad;
    GridModel* m_trail;
    TapButton* m_reroll;
    TapButton* m_roll;
    TapButton* m_rollAll;
    TapButton* m_done;
};

} // namespace tableside::warhammer
