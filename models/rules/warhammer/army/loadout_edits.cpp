#include "rules/warhammer/army/loadout_edits.h"

namespace tableside::warhammer::edit {
namespace {

int copiesInLoadouts(const Unit& unit, const QString& weapon)
{
    return sumOf(unit.loadouts, [&](const Loadout& each) { return each.models * int(each.weapons.count(weapon)); });
}

int modelsInLoadouts(const Unit& unit, const QString& profile)
{
    return sumOf(unit.loadouts, [&](const Loadout& each) { return each.profile == profile ? each.models : 0; });
}

// Splits these models off into a new loadout after this one. A loadout that has no more is returned whole.
Loadout& partOfLoadout(Unit& unit, qsizetype place, int models)
{
    if (models >= unit.loadouts[place].models)
        return unit.loadouts[place];
    Loadout part = unit.loadouts[place];
    part.models = models;
    unit.loadouts[place].models -= models;
    return *unit.loadouts.insert(place + 1, part);
}

void mergeAlikeNeighbours(QList<Loadout>& loadouts)
{
    for (qsizetype place = loadouts.size() - 1; place > 0; --place) {
        const Loadout& later = loadouts[place];
        Loadout& earlier = loadouts[place - 1];
        if (earlier.profile == later.profile && std::ranges::is_permutation(earlier.weapons, later.weapons) &&
            std::ranges::is_permutation(earlier.abilities, later.abilities)) {
            earlier.models += later.models;
            loadouts.removeAt(place);
        }
    }
}

// The names that are carried together: every mode of the weapon, or just its own.
QStringList modesOf(const Unit& unit, int weapon)
{
    const WeaponSheet& sheet = unit.weapons[weapon];
    QStringList names;
    for (const WeaponSheet& other : unit.weapons) {
        if (&other == &sheet || (!sheet.modeOf.isEmpty() && other.modeOf == sheet.modeOf))
            names << other.name;
    }
    return names;
}

} // namespace

void recount(Unit& unit)
{
    unit.loadouts.removeIf([](const Loadout& loadout) { return loadout.models <= 0; });
    unit.models = sumOf(unit.loadouts, &Loadout::models);
    for (Profile& profile : unit.profiles)
        profile.models = modelsInLoadouts(unit, profile.name);
    for (WeaponSheet& weapon : unit.weapons)
        weapon.models = copiesInLoadouts(unit, weapon.name);
}

void deriveLoadouts(Unit& unit)
{
    unit.loadouts += unit.loadoutsByProfile();
    if (unit.loadouts.isEmpty())
        unit.loadouts << Loadout{unit.profiles.value(0).name, std::max(1, unit.models)};
    for (int weapon = 0; weapon < unit.weapons.size(); ++weapon)
        setWeaponCount(unit, weapon, unit.weapons[weapon].models);
}

void setProfileModels(Unit& unit, int profile, int models)
{
    const QString name = unit.profiles[profile].name;
    int change = models - modelsInLoadouts(unit, name);
    for (Loadout& loadout : unit.loadouts) {
        if (loadout.profile == name) {
            const int step = std::max(change, -loadout.models);
            loadout.models += step;
            change -= step;
        }
    }
    if (change > 0)
        unit.loadouts << Loadout{name, change};
}

void resize(Unit& unit, int models)
{
    if (unit.loadouts.isEmpty())
        deriveLoadouts(unit);
    int surplus = sumOf(unit.loadouts, &Loadout::models) - models;
    if (surplus < 0)
        std::ranges::max_element(unit.loadouts, {}, &Loadout::models)->models -= surplus;
    for (Loadout& loadout : unit.loadouts) {
        const int leaving = std::clamp(surplus, 0, loadout.models);
        loadout.models -= leaving;
        surplus -= leaving;
    }
    recount(unit);
}

void setWeaponCount(Unit& unit, int weapon, int count)
{
    const QString name = unit.weapons[weapon].name;
    const QStringList modes = modesOf(unit, weapon);
    const auto copies = [&](const Loadout& loadout) { return loadout.weapons.count(name); };
    unit.loadouts.removeIf([](const Loadout& loadout) { return loadout.models <= 0; });
    for (int change = 0; !unit.loadouts.isEmpty() && (change = count - copiesInLoadouts(unit, name)) != 0;) {
        // Nobody gets a second before everyone has one.
        const auto chosen = change > 0 ? std::ranges::min_element(unit.loadouts, {}, copies)
                                       : std::ranges::max_element(unit.loadouts, {}, copies);
        Loadout& part = partOfLoadout(unit, chosen - unit.loadouts.begin(), std::abs(change));
        for (const QString& mode : modes) {
            if (change > 0)
                part.weapons << mode;
            else
                part.weapons.removeOne(mode);
        }
    }
    mergeAlikeNeighbours(unit.loadouts);
}

void setCarried(Unit& unit, int loadout, int weapon, bool isCarried)
{
    for (const QString& mode : modesOf(unit, weapon)) {
        unit.loadouts[loadout].weapons.removeAll(mode);
        if (isCarried)
            unit.loadouts[loadout].weapons << mode;
    }
}

void setLoadoutModels(Unit& unit, int loadout, int models)
{
    Loadout& changed = unit.loadouts[loadout];
    Loadout& plain = *std::ranges::find(unit.loadouts, changed.profile, &Loadout::profile);
    if (&plain != &changed)
        plain.models = std::max(0, plain.models + changed.models - models);
    else if (models == 0 && unit.loadouts.size() == 1)
        throw Refusal(Text::tr("A unit needs at least one model."));
    changed.models = models;
}

void splitOffModel(Unit& unit, int loadout)
{
    if (unit.loadouts[loadout].models < 2)
        throw Refusal(Text::tr("That line has only one model."));
    partOfLoadout(unit, loadout, 1);
}

} // namespace tableside::warhammer::edit
