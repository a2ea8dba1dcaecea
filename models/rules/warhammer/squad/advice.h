#pragma once

#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/squad/matchup.h"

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
Prospects prospectsOf(const QList<Fighter>& attackers, const QList<Fighter>& targets, bool isMelee,
                      const Edition& edition);
// Gathers each squad's rules, among which are those that it has from the others.
QList<Fighter> fightersOf(const QList<Squad>& squads, const Edition& edition, const ArmyRules& rules = {});

} // namespace tableside::warhammer
