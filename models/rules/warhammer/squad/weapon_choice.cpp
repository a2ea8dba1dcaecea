#include "rules/warhammer/squad/weapon_choice.h"

#include "rules/warhammer/attack/odds.h"

namespace tableside::warhammer {
namespace {

CarriedWeapon carriedOf(const Squad& squad, const Squad::ListedWeapon& listed)
{
    const int unit = listed.unit;
    const WeaponSheet& sheet = listed.sheet;
    CarriedWeapon carried{listed, sheet.name};
    bool isOnALoadout = false;
    int firstLiving = -1;
    for (int index = 0; index < squad.lines().size(); ++index) {
        const Squad::Line& line = squad.lines()[index];
        const int each = line.unit == unit ? int(line.loadout.weapons.count(sheet.name)) : 0;
        isOnALoadout = isOnALoadout || each > 0;
        if (line.unit == unit && line.alive > 0 && firstLiving < 0)
            firstLiving = index;
        if (each > 0 && line.alive > 0) {
            carried.eachOnLine[index] = each;
            carried.count += each * line.alive;
        }
    }
    // A weapon that the list gives to no model, such as a drone's, lasts as long as the unit.
    if (!isOnALoadout && firstLiving >= 0)
        carried.count = sheet.models;
    return carried;
}

// A quick measure for choosing between weapons: the mean wounds that one of them takes off fresh models.
double worthOf(const CarriedWeapon& carried, Attack attack, const AddRules& addRules)
{
    if (!carried.barred.isEmpty())
        return 0;
    attack.weapons = {aimedAt(carried, 1, attack.target)};
    attack.mortalWounds = {};
    addRules(attack, carried);
    const Group& first = attack.target.groups.front();
    const Distribution damage = damageOf(poolOf(attack.weapons.front(), attack), first, false, attack.edition);
    const double worth =
        funnelOf(attack).failedSaves * damage.mapped([&](int dealt) { return std::min(dealt, first.wounds); }).mean();
    // When two modes do the same damage, the one that is not Hazardous is picked.
    return carried.abilities.hazardous ? worth * 0.99 : worth;
}

// How many of `carried` can be used by the models that also carry `beside`.
int usableBeside(const CarriedWeapon& carried, const CarriedWeapon& beside, const Squad& squad)
{
    if (carried.unit != beside.unit || carried.passenger != beside.passenger)
        return 0;
    if (carried.eachOnLine.isEmpty() || !carried.passenger.isEmpty())
        return carried.key == beside.key || carried.isModeOf(beside) ? carried.count : 0;
    int usable = 0;
    for (const auto& [line, each] : carried.eachOnLine.asKeyValueRange()) {
        if (beside.eachOnLine.contains(line))
            usable += squad.lines()[line].alive * (carried.isMainMelee() ? 1 : each);
    }
    return std::min(usable, carried.count);
}

// Lists the weapons that each model of one line uses.
QList<int> chosenBy(int line, const CarriedWeapons& available, bool firesEverything, bool isBlind,
                    const std::function<double(int)>& worth)
{
    QList<int> chosen;
    chosen.reserve(available.size());
    for (int index = 0; index < available.size(); ++index) {
        const CarriedWeapon& carried = available[index];
        if (!carried.barred.isEmpty() || carried.strengthDice || !carried.passenger.isEmpty() ||
            (isBlind && !carried.sheet.isMelee && !carried.abilities.indirectFire) ||
            !(line < 0 ? carried.eachOnLine.isEmpty() : carried.eachOnLine.contains(line)))
            continue;
        const auto rival = std::ranges::find_if(chosen, [&](int other) {
            return (carried.isMainMelee() && available[other].isMainMelee()) || carried.isModeOf(available[other]);
        });
        if (rival == chosen.end())
            chosen << index;
        else if (worth(index) > worth(*rival))
            *rival = index;
    }
    const auto isPistol = [&](int index) { return available[index].abilities.pistol; };
    if (firesEverything || std::ranges::all_of(chosen, isPistol) || std::ranges::none_of(chosen, isPistol))
        return chosen;
    double pistolsLead = 0;
    for (const int index : std::as_const(chosen))
        pistolsLead += (isPistol(index) ? 1 : -1) * worth(index) * available[index].eachOnLine.value(line, 1);
    chosen.removeIf([&](int index) { return isPistol(index) != (pistolsLead > 0); });
    return chosen;
}

} // namespace

CarriedWeapons carriedWeapons(const Squad& squad, bool isMelee)
{
    CarriedWeapons available;
    for (const Squad::ListedWeapon& listed : squad.weapons()) {
        if (listed.sheet.isMelee != isMelee)
            continue;
        CarriedWeapon carried = carriedOf(squad, listed);
        if (firstWith(available, carried.key, &CarriedWeapon::key))
            carried.key += " (" + squad.unit(listed.unit).name + u')';
        while (firstWith(available, carried.key, &CarriedWeapon::key))
            carried.key += u'′';
        available << carried;
    }
    // Only now, so that a key stays the same when other weapons' bearers die.
    return filtered(std::move(available), &CarriedWeapon::count);
}

QList<int> bestCounts(const Squad& squad, const CarriedWeapons& available, const Attack& attack,
                      const AddRules& addRules)
{
    QList<double> known(available.size(), -1);
    const auto worth = [&](int index) {
        return known[index] < 0 ? known[index] = worthOf(available[index], attack, addRules) : known[index];
    };
    // It matters only where there are Pistols, and keywords are slow to search.
    const bool firesEverything =
        std::ranges::any_of(available, &Abilities::pistol, &CarriedWeapon::abilities) && squad.isMonsterOrVehicle();
    QList<int> counts(available.size());
    const bool hasLoose = std::ranges::any_of(available, &QMap<int, int>::isEmpty, &CarriedWeapon::eachOnLine);
    for (int line = hasLoose ? -1 : 0; line < squad.lines().size(); ++line) {
        for (const int index : chosenBy(line, available, firesEverything, attack.situation.notVisible, worth)) {
            const CarriedWeapon& carried = available[index];
            counts[index] += line < 0
                                 ? carried.count
                                 : squad.lines()[line].alive * (carried.isMainMelee() ? 1 : carried.eachOnLine[line]);
            counts[index] = std::min(counts[index], carried.count);
        }
    }
    return counts;
}

std::vector<Weapon> afterPicking(const CarriedWeapon& picked, std::vector<Weapon> used, const Squad& squad,
                                 const CarriedWeapons& available)
{
    const int usable = usableBeside(picked, picked, squad);
    int inOtherModes = 0;
    for (const Weapon& weapon : used) {
        const CarriedWeapon& other = carriedBehind(available, weapon);
        inOtherModes += other.isModeOf(picked) && usableBeside(other, picked, squad) > 0 ? weapon.models : 0;
    }
    // Where the player has freed some bearers from another mode, only those take this one.
    const bool isSplit = inOtherModes > 0 && inOtherModes < usable;
    for (Weapon& weapon : used) {
        const CarriedWeapon& other = carriedBehind(available, weapon);
        const bool isRival =
            (other.isMainMelee() && picked.isMainMelee()) || other.isModeOf(picked) ||
            (other.abilities.pistol != picked.abilities.pistol && !picked.sheet.isMelee && !squad.isMonsterOrVehicle());
        if (isRival && !isSplit)
            weapon.models =
                std::min(weapon.models, usableBeside(other, other, squad) - usableBeside(other, picked, squad));
    }
    used.push_back({picked.key, isSplit ? usable - inOtherModes : usable});
    return used;
}

Weapon aimedAt(const CarriedWeapon& carried, int count, const Target& target)
{
    if (!carried.weapon)
        throw Refusal(carried.barred).within(carried.key);
    Weapon weapon = *carried.weapon;
    weapon.name = carried.key;
    weapon.models = count;
    const auto dependsOnTarget = [](const QString& ability) {
        // Searching in any letter case is slow, and an Anti ability always has a target number.
        return ability.contains(u':') ||
               (std::ranges::any_of(ability, [](QChar each) { return each >= u'2' && each <= u'6'; }) &&
                ability.contains(u"anti", Qt::CaseInsensitive));
    };
    if (std::ranges::any_of(carried.sheet.abilities, dependsOnTarget))
        weapon.abilities = Abilities::read(carried.sheet.abilities, target.keywords);
    return weapon;
}

} // namespace tableside::warhammer
