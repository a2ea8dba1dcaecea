#pragma once

#include "presenters/warhammer/dice_presenter.h"
#include "ui/common/panel.h"

namespace tableside {
class ButtonGrid;
class CountStrip;
class Label;
} // namespace tableside

namespace tableside::warhammer {

class DiceToRoll;
class NeededFaces;
class StepRow;

// Draws the guided dice, one roll at a time.
class GuidePanel : public Panel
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
    StepRow* m_steps;
    Label* m_roll;
    NeededFaces* m_faces;
    Label* m_instruction;
    Label* m_why;
    DiceToRoll* m_dice;
    Label* m_count;
    CountStrip* m_strip;
    ButtonGrid* m_buttons;
    Buttons m_offered;
};

} // namespace tableside::warhammer
