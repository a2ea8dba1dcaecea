#include "rules/warhammer/squad/armoury.h"

#include "rules/warhammer/attack/odds.h"

namespace tableside::warhammer {
namespace {

Arm armOf(const Squad& squad, const Squad::Gear& gear)
{
    const int unit = gear.unit;
    const WeaponSheet& sheet = gear.sheet;
    Arm arm{gear, sheet.name};
    bool isOnALoadout = false;
    int firstLiving = -1;
    for (int index = 0; index < squad.lines().size(); ++index) {
        const Squad::Line& line = squad.lines()[index];
        const int each = line.unit == unit ? int(line.loadout.weapons.count(sheet.name)) : 0;
        isOnALoadout = isOnALoadout || each > 0;
        if (line.unit == unit && line.alive > 0 && firstLiving < 0)
            firstLiving = index;
        if (each > 0 && line.alive > 0) {
            arm.eachOnLine[index] = each;
            arm.carried += each * line.alive;
        }
    }
    // A weapon that the list gives to no model, such as a drone's, lasts as long as the unit.
    if (!isOnALoadout && firstLiving >= 0)
        arm.carried = sheet.models;
    return arm;
}

// A quick measure for choosing between weapons: the mean wounds that one of them takes off fresh models.
double worthOf(const Arm& arm, Attack attack)
{
    if (!arm.barred.isEmpty())
        return 0;
    attack.weapons = {aimedAt(arm, 1, attack.target)};
    attack.mortalWounds = {};
    const Group& first = attack.target.groups.front();
    const Distribution damage = damageOf(poolOf(attack.weapons.front(), attack), first, false, attack.edition);
    const double worth =
        funnelOf(attack).failedSaves * damage.mapped([&](int dealt) { return std::min(dealt, first.wounds); }).mean();
    // Of two modes that do the same, the safe one.
    return arm.abilities.hazardous ? worth * 0.99 : worth;
}

bool isMainMelee(const Arm& arm)
{
    return arm.sheet.isMelee && !arm.abilities.extraAttacks;
}

bool areModes(const Arm& one, const Arm& other)
{
    return !one.sheet.modeOf.isEmpty() && one.sheet.modeOf == other.sheet.modeOf;
}

// How many of `arm` can be used by the models that also carry `beside`.
int usableBeside(const Arm& arm, const Arm& beside, const Squad& squad)
{
    if (arm.unit != beside.unit || arm.passenger != beside.passenger)
        return 0;
    if (arm.eachOnLine.isEmpty() || !arm.passenger.isEmpty())
        return arm.key == beside.key || areModes(arm, beside) ? arm.carried : 0;
    int usable = 0;
    for (const auto& [line, each] : arm.eachOnLine.asKeyValueRange()) {
        if (beside.eachOnLine.contains(line))
            usable += squad.lines()[line].alive * (isMainMelee(arm) ? 1 : each);
    }
    return std::min(usable, arm.carried);
}

// The arms that each model of one line uses.
QList<int> chosenBy(int line, const Arms& arms, bool firesEverything, bool isBlind,
                    const std::function<double(int)>& worth)
{
    QList<int> chosen;
    for (int index = 0; index < arms.size(); ++index) {
        const Arm& arm = arms[index];
        if (!arm.barred.isEmpty() || arm.strengthDice || !arm.passenger.isEmpty() ||
            (isBlind && !arm.sheet.isMelee && !arm.abilities.indirectFire) ||
            !(line < 0 ? arm.eachOnLine.isEmpty() : arm.eachOnLine.contains(line)))
            continue;
        const auto rival = std::ranges::find_if(chosen, [&](int other) {
            return (isMainMelee(arm) && isMainMelee(arms[other])) || areModes(arm, arms[other]);
        });
        if (rival == chosen.end())
            chosen << index;
        else if (worth(index) > worth(*rival))
            *rival = index;
    }
    const auto isPistol = [&](int index) { return arms[index].abilities.pistol; };
    if (firesEverything || std::ranges::all_of(chosen, isPistol) || std::ranges::none_of(chosen, isPistol))
        return chosen;
    double pistolsLead = 0;
    for (const int index : std::as_const(chosen))
        pistolsLead += (isPistol(index) ? 1 : -1) * worth(index) * arms[index].eachOnLine.value(line, 1);
    chosen.removeIf([&](int index) { return isPistol(index) != (pistolsLead > 0); });
    return chosen;
}

} // namespace

Arms armsOf(const Squad& squad, bool isMelee)
{
    Arms arms;
    for (const Squad::Gear& gear : squad.gear()) {
        if (gear.sheet.isMelee != isMelee)
            continue;
        Arm arm = armOf(squad, gear);
        if (std::ranges::count(arms, arm.key, &Arm::key) > 0)
            arm.key += " (" + squad.unit(gear.unit).name + u')';
        while (std::ranges::count(arms, arm.key, &Arm::key) > 0)
            arm.key += u'′';
        arms << arm;
    }
    // Only now, so that a key stays the same when other weapons' bearers die.
    arms.removeIf([](const Arm& arm) { return arm.carried == 0; });
    return arms;
}

QList<int> bestCounts(const Squad& squad, const Arms& arms, const Attack& attack)
{
    QList<double> known(arms.size(), -1);
    const auto worth = [&](int index) {
        return known[index] < 0 ? known[index] = worthOf(arms[index], attack) : known[index];
    };
    const bool firesEverything = squad.isMonsterOrVehicle();
    QList<int> counts(arms.size());
    for (int line = -1; line < squad.lines().size(); ++line) {
        for (const int index : chosenBy(line, arms, firesEverything, attack.situation.notVisible, worth)) {
            const Arm& arm = arms[index];
            counts[index] +=
                line < 0 ? arm.carried : squad.lines()[line].alive * (isMainMelee(arm) ? 1 : arm.eachOnLine[line]);
            counts[index] = std::min(counts[index], arm.carried);
        }
    }
    return counts;
}

std::vector<Weapon> afterPicking(const Arm& picked, std::vector<Weapon> used, const Squad& squad, const Arms& arms)
{
    const auto armBehind = [&](const Weapon& weapon) -> const Arm& {
        return *std::ranges::find(arms, weapon.name, &Arm::key);
    };
    const int usable = usableBeside(picked, picked, squad);
    int inOtherModes = 0;
    for (const Weapon& weapon : used) {
        const Arm& other = armBehind(weapon);
        inOtherModes += areModes(other, picked) && usableBeside(other, picked, squad) > 0 ? weapon.models : 0;
    }
    // Where the player has freed some bearers from another mode, only those take this one.
    const bool isSplit = inOtherModes > 0 && inOtherModes < usable;
    for (Weapon& weapon : used) {
        const Arm& other = armBehind(weapon);
        const bool isRival =
            (isMainMelee(other) && isMainMelee(picked)) || areModes(other, picked) ||
            (other.abilities.pistol != picked.abilities.pistol && !picked.sheet.isMelee && !squad.isMonsterOrVehicle());
        if (isRival && !isSplit)
            weapon.models =
                std::min(weapon.models, usableBeside(other, other, squad) - usableBeside(other, picked, squad));
    }
    used.push_back({picked.key, isSplit ? usable - inOtherModes : usable});
    return used;
}

Weapon aimedAt(const Arm& arm, int count, const Target& target, const QStringList& granted)
{
    if (!arm.weapon)
        throw Refusal(arm.barred).within(arm.key);
    Weapon weapon = *arm.weapon;
    weapon.name = arm.key;
    weapon.models = count;
    const auto dependsOnTarget = [](const QString& ability) {
        return ability.contains(u':') || ability.contains(u"anti", Qt::CaseInsensitive);
    };
    if (!granted.isEmpty() || std::ranges::any_of(arm.sheet.abilities, dependsOnTarget))
        weapon.abilities = Abilities::read(arm.sheet.abilities + granted, target.keywords);
    return weapon;
}

} // namespace tableside::warhammer
