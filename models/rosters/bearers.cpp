#include "rosters/unit_parts.h"
#include "rules/warhammer/effects/readings.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer {
namespace {

// Returns the group that has the ability, or -1 if the whole unit has it.
qsizetype bearingGroup(const HeldAbility& held, const QList<ModelGroup>& groups)
{
    if (held.isRule)
        return -1;
    if (held.group >= 0)
        return held.group;
    if (!held.isPicked || held.isOnEveryModel || !held.ability.text.contains(u"bearer", Qt::CaseInsensitive))
        return -1;
    // The list does not say who has it. An enhancement goes to the character, and an icon to one of the troops.
    const bool isEnhancement = held.ability.text.contains(u"model only", Qt::CaseInsensitive);
    return (isEnhancement ? std::ranges::min_element(groups, {}, &ModelGroup::models)
                          : std::ranges::max_element(groups, {}, &ModelGroup::models)) -
           groups.begin();
}

// Only what always adds to the bearer's own numbers can count twice. A value that is set is the same the second time.
bool alwaysAddsToBearer(const Ability& ability)
{
    static const grammar::Pattern adds(
        R"(\b(add|improve|increase|subtract)\b.{0,80}\b(wounds|toughness|save|objective control|attacks|strength|)"
        R"(damage|penetration|skill)\b.{0,40} characteristic)");
    static const grammar::Pattern bearer(R"(\b(bearer|this model)\b(?!.s unit))");
    for (const QString& sentence : sentencesOf(ability)) {
        if (namesCondition(sentence))
            return false;
        if (sentence.contains(adds) && sentence.contains(bearer))
            return true;
    }
    return false;
}

} // namespace

void findBearers(UnitParts& parts, const Unit& unit)
{
    for (const Ability& ability : unit.abilities) {
        QList<int> bearers(parts.groups.size());
        bool isOnUnit = isCoreRule(ability);
        for (const HeldAbility& held : std::as_const(parts.abilities)) {
            if (held.ability.name.compare(ability.name, Qt::CaseInsensitive) != 0)
                continue;
            if (const qsizetype group = bearingGroup(held, parts.groups); group < 0)
                isOnUnit = true;
            else
                bearers[group] = std::min(bearers[group] + held.number, parts.groups[group].models);
        }
        if (isOnUnit || std::accumulate(bearers.begin(), bearers.end(), 0) >= unit.models)
            continue;
        for (qsizetype group = 0; group < bearers.size(); ++group) {
            if (bearers[group] > 0)
                parts.groups[group].borne << Carried{{ability.name}, bearers[group]};
        }
    }
}

void markAbilitiesInProfiles(const UnitParts& parts, Unit& unit, bool hasModifiersApplied)
{
    for (const HeldAbility& held : parts.abilities) {
        // The catalogues often add the wargear's name to a profile that it has changed.
        const auto isNamedForIt = [&](const ModelGroup& group) {
            return group.profile.name.section(u'(', 1).contains(held.ability.name, Qt::CaseInsensitive);
        };
        if (!held.isPicked || !(hasModifiersApplied || std::ranges::any_of(parts.groups, isNamedForIt)))
            continue;
        const auto own = std::ranges::find(unit.abilities, held.ability.name, &Ability::name);
        if (own != unit.abilities.end() && alwaysAddsToBearer(*own))
            own->isInProfile = true;
    }
}

} // namespace tableside::warhammer
