#pragma once

#include "presenters/warhammer/unit_finder.h"
#include "rules/warhammer/effects/odds_input.h"

namespace tableside::warhammer {

// The attack that two whole lines stand for, as `tableside attack` gives it.
struct AttackOfLines {
    OddsInput input;
    QJsonObject understood; // It has the form that `tableside odds` takes.
    Texts notes;

    // Refuses a word that has no place, a missing characteristic and a name that no unit has.
    static AttackOfLines read(const QString& attacker, const QString& target, const Edition& edition,
                              const UnitFinder& finder);
};

} // namespace tableside::warhammer
