#include "rules/warhammer/army/sheet_gaps.h"

namespace tableside::warhammer {

bool lacksProfile(const Unit& unit)
{
    return unit.profiles.isEmpty() || std::ranges::any_of(unit.profiles, [](const Profile& profile) {
               return profile.toughness.isEmpty() || profile.wounds.isEmpty();
           });
}

QStringList wargearWithoutSheet(const Unit& unit)
{
    QStringList names;
    for (const Loadout& loadout : unit.loadouts)
        names << loadout.weapons;
    names.removeDuplicates();
    for (const WeaponSheet& weapon : unit.weapons)
        names.removeOne(weapon.name);
    return names;
}

} // namespace tableside::warhammer
