#pragma once

#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/squad/weapon_choice.h"

namespace tableside::warhammer {

// The weapons in the order that slays most models, then takes most wounds. Up to five, every order is tried; past
// that, neighbours are swapped for as long as it helps.
std::vector<Weapon> bestOrder(Attack attack);

// What one squad can expect against another, with every model doing its best.
struct Prospect {
    double points = 0; // the target's points (100 if it has none), by the share of its wounds that it loses
    double modelsSlain = 0;
    double destroyed = 0;
};
// By attacker, then by target. None where a list lacks the numbers, or the attacker has no such weapon.
using Prospects = QList<QList<std::optional<Prospect>>>;
Prospects prospectsOf(const QList<Squad>& attackers, const QList<Squad>& targets, bool isMelee, const Edition& edition,
                      const Situation& situation);
// The attack behind one prospect.
Attack usualAttack(const Squad& attacker, const CarriedWeapons& available, Attack atTarget, bool hasStealth);

} // namespace tableside::warhammer
