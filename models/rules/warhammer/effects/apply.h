#pragma once

#include "rules/warhammer/attack/attack.h"
#include "rules/warhammer/effects/chip.h"

// The one place where rules change an attack. The dice engine sees only the numbers that come out.
namespace tableside::warhammer {

// What the players have said of the effects, by the ids of their chips.
struct Switches {
    QStringList on;
    QStringList off;
    bool areAllOn = false; // Where a rule offers a choice, this takes its first option.
};

struct Combatants {
    const Combatant& attacker;
    const Combatant& target;
    // These give the lines of each squad that are behind each weapon and each group. A bare profile has none.
    QList<QList<int>> weaponLines;
    QList<QList<int>> groupLines;
};

// With `chips`, it also says what became of each rule, and gives each weapon the sources of its numbers.
void applyEffects(Attack& attack, const Combatants& units, const Switches& switches = {}, Chips* chips = nullptr);

} // namespace tableside::warhammer
