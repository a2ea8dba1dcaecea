#pragma once

#include "presenters/view.h"
#include "rules/history/world.h"

namespace tableside::history {

// One roll of an invasion: which dice each side takes and why, and how it can come out.
struct BattleView {
    Text title;
    Text force;
    Buttons chips; // They describe the land, until the invasion is entered.
    QList<DiceSide> sides;
};

// The world must have an invasion.
BattleView battleViewOf(const World& world);
// The win, the tie and the loss, each of which calls act("result", its place).
Buttons outcomesOf(const World& world);

} // namespace tableside::history
