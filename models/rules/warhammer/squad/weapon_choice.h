#pragma once

#include "rules/warhammer/squad/squad.h"

namespace tableside::warhammer {

// One of a squad's weapons, as its living models carry it.
struct CarriedWeapon : Squad::ListedWeapon {
    QString key;               // its name, with its unit's if another part has a weapon of that name
    QMap<int, int> eachOnLine; // how many each model of a line carries
    int count = 0;
    QString passenger; // whose it is, if it fires from a Firing Deck
    int deckPlaces = 0;

    bool isMainMelee() const { return sheet.isMelee && !abilities.extraAttacks; }
    bool isModeOf(const CarriedWeapon& other) const
    {
        return !sheet.modeOf.isEmpty() && sheet.modeOf == other.sheet.modeOf;
    }
};
using CarriedWeapons = QList<CarriedWeapon>;

inline const CarriedWeapon& carriedBehind(const CarriedWeapons& available, const Weapon& weapon)
{
    return *firstWith(available, weapon.name, &CarriedWeapon::key);
}

// Lists the squad's melee weapons, or its ranged ones.
CarriedWeapons carriedWeapons(const Squad& squad, bool isMelee);

// How many of each are used if every model does its best against the target: one mode of a weapon, Pistols or other
// guns, one melee weapon and any Extra Attacks, and only Indirect Fire at an unseen target. `attack` has everything but
// its weapons.
using AddRules = std::function<void(Attack& withOneWeapon, const CarriedWeapon& carried)>;
QList<int> bestCounts(const Squad& squad, const CarriedWeapons& available, const Attack& attack,
                      const AddRules& addRules);
// The weapons in use once the player has picked one more. Its bearers put away what they cannot use with it.
std::vector<Weapon> afterPicking(const CarriedWeapon& picked, std::vector<Weapon> used, const Squad& squad,
                                 const CarriedWeapons& available);
// The weapon with its abilities as they stand against a target.
Weapon aimedAt(const CarriedWeapon& carried, int count, const Target& target);

} // namespace tableside::warhammer
