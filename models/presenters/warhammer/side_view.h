#pragma once

#include "presenters/view.h"
#include "presenters/warhammer/attack_side.h"

namespace tableside::warhammer {

// What a player sees of one side of a quick attack. Its buttons call QuickAttack::act() for that side.
struct SideView {
    QString text;
    QList<TypedWord> marked; // These are left out of the odds.
    Text note;
    bool isWarning = false;
    Buttons boxes;  // Each shows a value that was understood, and asks for another.
    Buttons offers; // These are the units that a name may mean, or else recent lines. Not all need be shown.
    Text question;  // With its answers, it is there only while a box is open.
    Buttons answers;
};

// `weapon` is the one whose boxes are shown, and `asked` is the key of the open box. Recent lines are drafts of a side.
SideView viewOf(const AttackSide& side, int weapon, const QString& asked, const QJsonArray& recent);

} // namespace tableside::warhammer
