#pragma once

#include "rules/warhammer/battle/unit_actions.h"
#include "ui/common/tap_button.h"

namespace tableside {
class Label;
class TapGrid;
} // namespace tableside

namespace tableside::warhammer {

// What does not fit under the board: a unit's whole sheet with its rarer actions, or this phase's reminders in full.
class SheetPage : public QWidget
{
    Q_OBJECT

public:
    SheetPage();
    // With no unit, the reminders.
    void showSheet(const Battle& battle, const Piece* piece);

signals:
    void chosen(const tableside::warhammer::UnitAction& action);
    void noteWanted();
    void closed();

private:
    UnitActions m_offered;
    Label* m_title;
    TapGrid* m_actions;
    Label* m_words;
};

} // namespace tableside::warhammer
