#include "rules/warhammer/army/army_edits.h"

#include "rules/warhammer/army/loadout_edits.h"
#include "rules/warhammer/army/sheet_edits.h"

namespace tableside::warhammer::edit {
namespace {

int insertUnit(Army& army, int place, const Unit& unit)
{
    if (army.units.size() >= mostUnits)
        throw Refusal(Text::tr("An army holds at most %1 units.").with(mostUnits));
    for (Unit& other : army.units) {
        if (other.leads && *other.leads >= place)
            ++*other.leads;
    }
    army.units.insert(place, unit);
    army.points += unit.points;
    return place;
}

bool hasOwnBearers(const Unit& unit, const Ability& ability)
{
    return std::ranges::any_of(unit.loadouts,
                               [&](const Loadout& loadout) { return loadout.abilities.contains(ability.name); });
}

} // namespace

int addUnit(Army& army)
{
    Unit unit{.name = Text::tr("New unit").toString(), .keywords = {"Infantry"}};
    addProfile(unit);
    addWeapon(unit);
    recount(unit);
    return insertUnit(army, int(army.units.size()), unit);
}

int copyUnit(Army& army, int place)
{
    Unit copy = army.units[place];
    copy.leads.reset();
    return insertUnit(army, place + 1, copy);
}

void removeUnit(Army& army, int place)
{
    army.points -= army.units.takeAt(place).points;
    for (Unit& other : army.units) {
        if (other.leads == place)
            other.leads.reset();
        else if (other.leads && *other.leads > place)
            --*other.leads;
    }
}

void changeUnit(Army& army, int place, const std::function<void(Unit&)>& change)
{
    Unit unit = army.units[place];
    if (unit.loadouts.isEmpty())
        deriveLoadouts(unit);
    change(unit);
    recount(unit);
    // An ability leaves with its last bearer. If it stayed, it would count for every model.
    unit.abilities.removeIf([&](const Ability& ability) {
        return hasOwnBearers(army.units[place], ability) && !hasOwnBearers(unit, ability);
    });
    // The total moves by the difference, since it may hold points that belong to no unit.
    army.points += unit.points - army.units[place].points;
    army.units[place] = unit;
}

bool canLead(const Army& army, int leader, int led)
{
    return leader != led && !army.units[led].leads &&
           std::ranges::none_of(army.units, [&](const Unit& unit) { return unit.leads == leader; });
}

} // namespace tableside::warhammer::edit
