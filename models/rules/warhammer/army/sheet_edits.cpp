#include "rules/warhammer/army/sheet_edits.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/army/sheet_gaps.h"

namespace tableside::warhammer::edit {
namespace {

template <typename Line>
QString freeLineName(const QList<Line>& lines, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; firstNamed(lines, name); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

// Gives the old name.
template <typename Line>
QString renameLine(QList<Line>& lines, int place, const QString& name)
{
    if (nameKey(name) != nameKey(lines[place].name) && firstNamed(lines, name))
        throw Refusal(Text::tr("This unit already has “%1”.").with(excerpt(name)));
    return std::exchange(lines[place].name, name);
}

void carryAlongside(Unit& unit, const QString& weapon, const QString& companion)
{
    for (Loadout& loadout : unit.loadouts) {
        loadout.weapons.removeAll(weapon);
        loadout.weapons << QStringList(loadout.weapons.count(companion), weapon);
    }
}

} // namespace

void addProfile(Unit& unit)
{
    const bool isFirst = unit.profiles.isEmpty();
    Profile profile = isFirst ? Profile{{}, 1, "6", "4", "4", "1", "7", "1"} : unit.profiles.back();
    profile.name = freeLineName(unit.profiles, Text::tr("Model").toString());
    unit.profiles << profile;
    if (isFirst && !unit.loadouts.isEmpty()) {
        for (Loadout& loadout : unit.loadouts)
            loadout.profile = profile.name;
    } else {
        unit.loadouts << Loadout{profile.name, 1, unit.loadouts.value(0).weapons};
    }
}

void renameProfile(Unit& unit, int profile, const QString& name)
{
    const QString old = renameLine(unit.profiles, profile, name);
    for (Loadout& loadout : unit.loadouts) {
        if (loadout.profile == old)
            loadout.profile = name;
    }
    for (ConditionalSave& save : unit.conditionalSaves) {
        if (!old.isEmpty() && save.profile == old)
            save.profile = name;
    }
}

void removeProfile(Unit& unit, int profile)
{
    const QString name = unit.profiles[profile].name;
    if (std::ranges::count(unit.loadouts, name, &Loadout::profile) == unit.loadouts.size())
        throw Refusal(Text::tr("A unit needs at least one model."));
    unit.profiles.removeAt(profile);
    unit.loadouts.removeIf([&](const Loadout& loadout) { return loadout.profile == name; });
    unit.conditionalSaves.removeIf(
        [&](const ConditionalSave& save) { return !name.isEmpty() && save.profile == name; });
}

void addWeapon(Unit& unit)
{
    const QStringList awaited = wargearWithoutSheet(unit);
    const QString name = awaited.value(0, freeLineName(unit.weapons, Text::tr("Weapon").toString()));
    unit.weapons << WeaponSheet{name, 0, "24", "1", "4", "4", "0", "1"};
    if (!awaited.isEmpty())
        return;
    for (Loadout& loadout : unit.loadouts)
        loadout.weapons << name;
}

void addMode(Unit& unit, int weapon)
{
    if (unit.weapons[weapon].modeOf.isEmpty())
        unit.weapons[weapon].modeOf = unit.weapons[weapon].name;
    WeaponSheet mode = unit.weapons[weapon];
    mode.name = freeLineName(unit.weapons, mode.name);
    carryAlongside(unit, mode.name, unit.weapons[weapon].name);
    unit.weapons.insert(weapon + 1, mode);
}

void renameWeapon(Unit& unit, int weapon, const QString& name)
{
    const bool isAwaited = wargearWithoutSheet(unit).contains(name);
    const QString old = renameLine(unit.weapons, weapon, name);
    // The list has said who carries it already.
    if (isAwaited)
        return;
    // A list may give one name to a weapon's ranged and melee lines.
    if (old != name && firstWith(unit.weapons, old, &WeaponSheet::name))
        return carryAlongside(unit, name, old);
    for (Loadout& loadout : unit.loadouts)
        std::ranges::replace(loadout.weapons, old, name);
}

void setModeOf(Unit& unit, int weapon, const QString& modeOf)
{
    WeaponSheet& sheet = unit.weapons[weapon];
    sheet.modeOf = modeOf;
    for (WeaponSheet& other : unit.weapons) {
        const QString whole = other.modeOf.isEmpty() ? other.name : other.modeOf;
        if (!modeOf.isEmpty() && other.name != sheet.name && nameKey(whole) == nameKey(modeOf)) {
            sheet.modeOf = other.modeOf = whole;
            return carryAlongside(unit, sheet.name, other.name);
        }
    }
}

void removeWeapon(Unit& unit, int weapon)
{
    const QString name = unit.weapons.takeAt(weapon).name;
    if (firstWith(unit.weapons, name, &WeaponSheet::name))
        return;
    for (Loadout& loadout : unit.loadouts)
        loadout.weapons.removeAll(name);
}

void addAbility(Unit& unit)
{
    unit.abilities << Ability{freeLineName(unit.abilities, Text::tr("Ability").toString())};
}

void renameAbility(Unit& unit, int ability, const QString& name)
{
    const QString old = renameLine(unit.abilities, ability, name);
    for (ConditionalSave& save : unit.conditionalSaves) {
        if (save.source == old)
            save.source = name;
    }
    for (Loadout& loadout : unit.loadouts)
        std::ranges::replace(loadout.abilities, old, name);
}

void removeAbility(Unit& unit, int ability)
{
    const QString name = unit.abilities.takeAt(ability).name;
    for (Loadout& loadout : unit.loadouts)
        loadout.abilities.removeAll(name);
}

} // namespace tableside::warhammer::edit
