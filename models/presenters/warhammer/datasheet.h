#pragma once

#include "presenters/view.h"
#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

// What is left of a unit, laid out as a card.
struct DatasheetView {
    struct Stat {
        Text name;
        Text value;
        bool isInUse = false;
    };
    struct Models {
        Text name;
        QList<Stat> stats;
    };

    Seat owner = 0;
    Text name;
    Text about;
    QList<Models> models; // Those that are next to fall come first.
    Statement ranged;
    Statement melee;
    QList<Ability> abilities;
    Texts reminders;
};

// A target's Toughness and save are in use.
DatasheetView datasheetViewOf(const Battle& battle, const Piece& piece, bool isTarget);

} // namespace tableside::warhammer
