#include "rosters/fill.h"

#include "rosters/army_rules.h"
#include "rosters/fill_datasheet.h"
#include "rosters/name_search.h"
#include "rosters/unit_parts.h"

namespace tableside::warhammer {
namespace {

void fillItemsFromSaved(Selection& holder, const Unit& saved)
{
    for (Selection& item : holder.children) {
        fillItemsFromSaved(item, saved);
        if (item.isModel())
            continue;
        const QString key = singularKey(item.name);
        const auto isNamed = [&](const WeaponSheet& weapon) {
            return profileKeys({.weapons = {weapon}}).contains(key);
        };
        const auto isSpeltOut = [&](const Selection& part) { return std::ranges::any_of(part.weapons, isNamed); };
        if (std::ranges::none_of(item.children, isSpeltOut))
            item.weapons = filtered(saved.weapons, isNamed);
        const Ability* ability =
            firstWith(saved.abilities, key, [](const Ability& each) { return singularKey(each.name); });
        if (item.weapons.isEmpty() && ability && !ability->name.startsWith(u"Invulnerable", Qt::CaseInsensitive))
            item.abilities << Ability{ability->name, {}};
    }
}

void fillFromSaved(Selection& listed, const Unit& saved)
{
    listed.keywords << saved.keywords;
    for (const Profile& profile : saved.profiles)
        listed.statlines << Statline{profile};
    fillItemsFromSaved(listed, saved);
}

// A saved unit's saves have been read, and perhaps corrected, so its abilities are not read again.
void keepSavedAbilities(Unit& unit, const Unit& saved)
{
    for (const Ability& ability : saved.abilities) {
        const auto listed = std::ranges::find(unit.abilities, ability.name, &Ability::name);
        if (listed != unit.abilities.end())
            *listed = ability;
        else if (matchKey(ability.name) != u"warlord")
            unit.abilities << ability;
    }
    for (const ConditionalSave& save : saved.conditionalSaves) {
        if (save.profile.isEmpty() || std::ranges::count(unit.profiles, save.profile, &Profile::name) > 0)
            unit.conditionalSaves << save;
    }
}

} // namespace

Unit filledUnit(Selection listed, const Army& army, const UnitSources& sources, QList<Ability>& sharedRules)
{
    const QString key = matchKey(listed.name);
    const auto saved = std::ranges::find_if(sources.saved, [&](const Unit& unit) {
        return matchKey(unit.name) == key && !unit.profiles.value(0).toughness.isEmpty();
    });
    const bool isSaved = saved != sources.saved.end();
    Texts doubts;
    const Catalogue* catalogue = sources.catalogue.get();
    const CatalogueRoot* root = catalogue ? catalogue->datasheet(listed.name, army, doubts) : nullptr;
    if (isSaved)
        fillFromSaved(listed, *saved);
    else
        listed.warnings << doubts;
    const ModifiedUnit filled = DatasheetFiller(catalogue, root, army).filled(listed, isSaved);
    sharedRules += sharedRulesOf(filled.selection);
    if (!isSaved)
        return filled.unit();
    for (const CatalogueEntry* part :
         root ? informationOf(*catalogue, catalogue->entry(root->entry)) : QList<const CatalogueEntry*>())
        sharedRules += part->content.rules;
    Unit unit = unitFrom(filled.selection);
    keepSavedAbilities(unit, *saved);
    return unit;
}

} // namespace tableside::warhammer
