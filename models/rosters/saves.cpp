#include "rosters/unit_parts.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer {
namespace {

using SaveKind = ConditionalSave::Kind;

struct Grant {
    ConditionalSave save;
    bool isAlways = false;
    bool isForWholeUnit = false;
    bool isForBearer = false;
};

bool isNamedInvulnerable(const Ability& ability)
{
    return ability.name.startsWith(u"Invulnerable Save", Qt::CaseInsensitive);
}

QList<Grant> grantsInProse(const Ability& ability)
{
    static const grammar::Pattern mention(
        R"(([2-6])\+\*? invulnerable save|invulnerable save of ([2-6])\+|feel no pain ([2-6])\+)");
    static const grammar::Pattern subject(
        R"(^(in addition, )?(this model|the bearer|it|((all )?models in )?(this|the bearer.s|this model.s) unit) (has|have|gains?) )");
    static const grammar::Pattern bearer(R"(\b(this model|the bearer) (has|gains) (an?|the)? ?$)");
    QList<Grant> grants;
    bool isUnderCondition = false; // A condition such as "Once per battle" holds for the later sentences too.
    for (const QString& sentence : sentencesOf(ability)) {
        isUnderCondition = isUnderCondition || namesCondition(sentence);
        const auto who = subject.match(sentence);
        for (auto found = mention.globalMatch(sentence); found.hasNext() && grants.size() < 8;) {
            const auto match = found.next();
            const QString rest = sentence.mid(match.capturedEnd());
            const QString limit = rest.left(rest.indexOf(mention));
            SaveKind kind = SaveKind::Invulnerable;
            if (match.lastCapturedIndex() == 3)
                kind =
                    limit.contains(u"mortal", Qt::CaseInsensitive) ? SaveKind::FeelNoPainMortal : SaveKind::FeelNoPain;
            grants << Grant{{kind, match.captured(match.lastCapturedIndex()).toInt(), ability.name, sentence},
                            who.hasMatch() && !isUnderCondition && !limit.contains(u"against", Qt::CaseInsensitive),
                            who.captured().contains(u"unit", Qt::CaseInsensitive),
                            sentence.first(match.capturedStart()).contains(bearer)};
            // "Against Psychic Attacks and mortal wounds" holds against some normal damage too.
            if (kind == SaveKind::FeelNoPainMortal && limit.contains(u"psychic", Qt::CaseInsensitive))
                grants.emplace_back(Grant(grants.back())).save.kind = SaveKind::FeelNoPain;
        }
    }
    return grants;
}

QList<Grant> grantsOf(const Ability& ability)
{
    static const grammar::Pattern bare(R"(^([2-6])\+(.*))");
    static const grammar::Pattern inName(R"(^(?:invulnerable save|feel no pain)\W{0,3}([2-6])\+\)?(.*))");
    const auto named = inName.match(ability.name);
    if (ability.name.startsWith(u"Feel No Pain", Qt::CaseInsensitive) && named.hasMatch()) {
        const QString limit = named.captured(2).trimmed();
        const bool isMortal = limit.contains(u"mortal", Qt::CaseInsensitive);
        return {{{isMortal ? SaveKind::FeelNoPainMortal : SaveKind::FeelNoPain, named.captured(1).toInt(), ability.name,
                  limit},
                 limit.isEmpty()}};
    }
    QList<Grant> grants = grantsInProse(ability);
    if (!grants.isEmpty() || !isNamedInvulnerable(ability))
        return grants;
    const auto value = ability.text.contains(bare) ? bare.match(ability.text) : named;
    if (value.hasMatch())
        grants << Grant{{SaveKind::Invulnerable, value.captured(1).toInt(), ability.name, ability.text},
                        value.captured(2).size() == 0 || value.captured(2) == u"."};
    return grants;
}

void improveSave(Profile& profile, const ConditionalSave& save)
{
    std::optional<int>& value = save.kind == SaveKind::Invulnerable ? profile.invulnerable : profile.feelNoPain;
    value = std::min(value.value_or(save.value), save.value);
}

void offerSave(QList<ConditionalSave>& saves, const ConditionalSave& save)
{
    if (!saves.contains(save))
        saves << save;
    checkSelectionCount(saves.size());
}

// A numbered Feel No Pain rule may be there only to explain an ability that limits it.
bool isLimitedElsewhere(const ConditionalSave& rule, const QList<ConditionalSave>& offered)
{
    return rule.kind == SaveKind::FeelNoPain && std::ranges::any_of(offered, [&](const ConditionalSave& save) {
               return save.kind != SaveKind::Invulnerable && save.value == rule.value &&
                      save.condition.contains(u"against", Qt::CaseInsensitive);
           });
}

void applyGrant(const Grant& grant, const HeldAbility& held, UnitParts& parts, Unit& unit)
{
    const bool isOwnSave = isNamedInvulnerable(held.ability);
    const bool isOnModel = held.group >= 0 && (isOwnSave || !grant.isForWholeUnit);
    const bool reachesAll = held.isOnEveryModel || grant.isForWholeUnit || isOwnSave || held.isRule;
    if (!grant.isAlways || !reachesAll) {
        // A leader's own save is tied to its profile, so that the bodyguard does not get it.
        const bool isForSome = parts.groups.size() > 1 ? isOnModel : grant.isForBearer;
        offerSave(isForSome ? parts.groups[std::max(0, held.group)].conditionalSaves : unit.conditionalSaves,
                  grant.save);
        return;
    }
    if (isOnModel) {
        improveSave(parts.groups[held.group].profile, grant.save);
        return;
    }
    // On the unit, "Invulnerable Save: Mascot" is for the mascot alone.
    const auto isNamed = [&](const ModelGroup& group) {
        return isOwnSave && !grant.isForWholeUnit && likeness(held.ability.name, group.name) > 0;
    };
    const bool namesSome = std::ranges::any_of(parts.groups, isNamed);
    for (ModelGroup& group : parts.groups) {
        if (!namesSome || isNamed(group))
            improveSave(group.profile, grant.save);
    }
}

void readPrintedSave(ModelGroup& group, Unit& unit)
{
    const QString printed = group.statlines.value(0).invulnerable;
    if (printed.isEmpty() || printed == u"-")
        return;
    const int value = printed.front().digitValue();
    const ConditionalSave save{SaveKind::Invulnerable, value, "InSv", printed};
    const auto isSame = [&](const ConditionalSave& each) { return each.kind == save.kind && each.value == value; };
    if (value < 2 || value > 6)
        unit.warnings << Text::tr("The invulnerable save “%1” cannot be read.").with(printed);
    else if (plainNumber(printed) == value)
        improveSave(group.profile, save);
    else if (group.profile.invulnerable != value && std::ranges::none_of(unit.conditionalSaves, isSame) &&
             std::ranges::none_of(group.conditionalSaves, isSame))
        group.conditionalSaves << save;
}

} // namespace

void readSaves(UnitParts& parts, Unit& unit)
{
    QList<std::pair<Grant, HeldAbility>> all;
    QList<ConditionalSave> offered;
    for (const HeldAbility& held : std::as_const(parts.abilities)) {
        const QList<Grant> grants = grantsOf(held.ability);
        if (grants.isEmpty() && isNamedInvulnerable(held.ability) && !held.isRule)
            unit.warnings << Text::tr("The invulnerable save “%1” cannot be read.").with(held.ability.name);
        for (const Grant& grant : grants) {
            all.emplace_back(grant, held);
            if (!grant.isAlways)
                offerSave(offered, grant.save);
        }
    }
    for (const auto& [grant, held] : std::as_const(all)) {
        if (!held.isRule || !grant.isAlways || !isLimitedElsewhere(grant.save, offered))
            applyGrant(grant, held, parts, unit);
    }
    for (ModelGroup& group : parts.groups)
        readPrintedSave(group, unit);
}

} // namespace tableside::warhammer
