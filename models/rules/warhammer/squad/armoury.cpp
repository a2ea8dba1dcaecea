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

// The arms that each model of one line uses.
QList<int> chosenBy(int line, const Arms& arms, bool firesEverything, const std::function<double(int)>& worth)
{
    QList<int> chosen;
    for (int index = 0; index < arms.size(); ++index) {
        const Arm& arm = arms[index];
        if (!arm.barred.isEmpty() || !arm.passenger.isEmpty() ||
            !(line < 0 ? arm.eachOnLine.isEmpty() : arm.eachOnLine.contains(line)))
            continue;
        const auto rival = std::ranges::find_if(chosen, [&](int other) {
            const bool isMainMelee =
                arm.sheet.isMelee && !arm.abilities.extraAttacks && !arms[other].abilities.extraAttacks;
            return isMainMelee || (!arm.sheet.modeOf.isEmpty() && arm.sheet.modeOf == arms[other].sheet.modeOf);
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
        for (const int index : chosenBy(line, arms, firesEverything, worth)) {
            const Arm& arm = arms[index];
            const bool fightsWithOne = arm.sheet.isMelee && !arm.abilities.extraAttacks;
            counts[index] +=
                line < 0 ? arm.carried : squad.lines()[line].alive * (fightsWithOne ? 1 : arm.eachOnLine[line]);
            counts[index] = std::min(counts[index], arm.carried);
        }
    }
    return counts;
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
