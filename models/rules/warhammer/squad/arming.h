#pragma once

#include "rules/warhammer/effects/apply.h"
#include "rules/warhammer/squad/weapon_choice.h"

namespace tableside::warhammer {

// Everything that an attack between two squads is made from, but for the situation and the target's own numbers.
struct Arming {
    const Squad& squad;
    const CarriedWeapons& available;
    const Combatant& attacker;
    const Combatant& target;
    const QList<QList<int>>& groupLines;
    Switches switches;

    // Each is a place among the available weapons and a count, in firing order.
    using Used = QList<std::pair<int, int>>;
    // Has every model do its best. `atTarget` has everything but its weapons.
    Used bestUse(const Attack& atTarget) const;
    // Gives the attack its weapons, and applies both sides' rules. `adjust` sees each weapon before the rules do.
    void arm(Attack& attack, const Used& used, Chips* chips = nullptr,
             const std::function<void(Weapon&, const CarriedWeapon&)>& adjust = {}) const;
};

} // namespace tableside::warhammer
