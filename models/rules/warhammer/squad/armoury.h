#pragma once

#include "rules/warhammer/squad/squad.h"

namespace tableside::warhammer {

// One of a squad's weapons, as its living models carry it.
struct Arm : Squad::Gear {
    QString key;               // its name, with its unit's if another part has a weapon of that name
    QMap<int, int> eachOnLine; // how many each model of a line carries
    int carried = 0;
    QString passenger; // whose it is, if it fires from a Firing Deck
    int deckPlaces = 0;
};
using Arms = QList<Arm>;

// The melee weapons, or the ranged ones.
Arms armsOf(const Squad& squad, bool isMelee);

// How many of each are used if every model does its best against the target: one mode of a weapon, Pistols or other
// guns, one melee weapon and any Extra Attacks, and only Indirect Fire at an unseen target. `attack` has everything but
// its weapons.
QList<int> bestCounts(const Squad& squad, const Arms& arms, const Attack& attack);
// The weapons in use once the player has picked one more. Its bearers put away what they cannot use with it.
std::vector<Weapon> afterPicking(const Arm& picked, std::vector<Weapon> used, const Squad& squad, const Arms& arms);
// The weapon with its abilities as they stand against a target. `granted` are abilities from elsewhere.
Weapon aimedAt(const Arm& arm, int count, const Target& target, const QStringList& granted = {});

} // namespace tableside::warhammer
