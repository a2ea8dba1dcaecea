#include "rosters/army_rules.h"

#include "rosters/unit_parts.h"
#include "rules/core/spelling.h"
#include "rules/warhammer/effects/readings.h"

#include <QRegularExpression>
#include <QSet>

namespace tableside::warhammer {
namespace {

bool speaksOfArmy(const Ability& rule)
{
    static const QRegularExpression ofArmy(R"(\b(army faction|(from|in) your army)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    return rule.text.contains(ofArmy);
}

} // namespace

bool isDetachmentSetting(const QString& name)
{
    return QStringList{"detachment", "detachments", "detachmentchoice"}.contains(wordKey(name));
}

void addArmyRules(Army& army, const QList<Ability>& rules)
{
    constexpr int mostRules = 100;
    for (const Ability& rule : rules) {
        const auto isSame = [&](const Ability& known) { return nameKey(known.name) == nameKey(rule.name); };
        if (army.rules.size() < mostRules && !rule.name.isEmpty() && !rule.text.isEmpty() && !isCoreRule(rule) &&
            !isWeaponGlossary(rule.name) && std::ranges::none_of(army.rules, isSame))
            army.rules << Ability{rule.name, rule.text};
    }
}

QList<Ability> sharedRulesOf(const Selection& selection)
{
    QList<Ability> rules = selection.rules;
    for (const Selection& child : selection.children)
        rules += sharedRulesOf(child);
    return rules;
}

void addArmyWideRules(Army& army, const QList<Ability>& shared)
{
    addArmyRules(army, filtered(shared, speaksOfArmy));
}

void addRulesFromUnits(Army& army, const QList<Ability>& shared)
{
    static const QRegularExpression ofFaction(R"(^if your army faction is\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    QSet<QString> sharedNames;
    for (const Ability& rule : shared)
        sharedNames << rule.name;
    QHash<QString, int> holders;
    for (const Unit& unit : std::as_const(army.units)) {
        for (const Ability& ability : unit.abilities)
            ++holders[ability.name];
    }
    for (const Unit& unit : std::as_const(army.units)) {
        for (const Ability& ability : unit.abilities) {
            // A few datasheets link to a shared rule of their own, which says nothing of the army.
            const bool isCommon = 2 * holders[ability.name] > army.units.size();
            if (ability.text.contains(ofFaction) ||
                (sharedNames.contains(ability.name) && (isCommon || speaksOfArmy(ability))))
                addArmyRules(army, {ability});
        }
    }
}

} // namespace tableside::warhammer
