#include "rules/warhammer/squad/army_rules.h"

#include "rules/core/spelling.h"
#include "rules/warhammer/grammar/pattern.h"

namespace tableside::warhammer {
namespace {

bool givesSave(const Effect& effect)
{
    return std::ranges::any_of(effect.changes, [](const Change& change) {
        return change.what >= Change::What::Invulnerable && change.what <= Change::What::FeelNoPainMortal;
    });
}

// A squad knows whether it still has the models that a rule asks about, so the players are not asked.
void answerAboutModels(Reading& reading, const Squad& squad)
{
    static const grammar::Pattern has =
        grammar::whole(R"((?:it|this unit) (?:contains|has|includes) (?:one or more|any|an?) (.+) models?)");
    // Readings are shared, and most have nothing to answer.
    if (std::ranges::all_of(std::as_const(reading.effects), &QString::isEmpty, &Effect::asks))
        return;
    for (Effect& effect : reading.effects) {
        const QString asks = effect.asks;
        const grammar::Match match = asks.contains(u"model") ? has.match(asks) : grammar::Match();
        const auto isAmong = [&](const Squad::Line& line) {
            return line.alive > 0 && fitsKeywords({match.captured(1)}, {line.profile.name});
        };
        if (match && std::ranges::any_of(squad.lines(), isAmong))
            effect.asks.clear();
    }
}

// Returns none if all of its bearers are dead.
std::optional<HeldRule> asBorne(HeldRule rule, const Squad& squad, int unit)
{
    const QList<Squad::Line>& lines = squad.lines();
    const QList<int> bearers = squad.bearersOf(unit, rule.ability);
    const bool isOfSome = bearers.size() < std::ranges::count(lines, unit, &Squad::Line::unit) ||
                          lines[bearers.front()].loadout.abilities.contains(rule.ability.name);
    for (const int index : bearers) {
        if (lines[index].alive > 0) {
            rule.lines << index;
            // A model whose Wounds the list lacks is counted as one wound, which must not make it Damaged.
            rule.woundsLeft +=
                plainNumber(lines[index].profile.wounds) ? lines[index].woundsLeft() : largestCharacteristic;
        }
    }
    if (rule.lines.isEmpty())
        return std::nullopt;
    rule.lacksBearer = rule.lacksBearer && !isOfSome;
    if (rule.lines.size() == std::ranges::count_if(lines, &Squad::Line::alive))
        rule.lines.clear();
    answerAboutModels(rule.reading, squad);
    return rule;
}

// Returns what is left and what there was at the start. Both count models, or wounds in a unit of one model.
std::pair<int, int> strengthOf(const Squad& squad, const Edition& edition)
{
    int models = 0;
    int wounds = 0;
    for (const Squad::Line& line : squad.lines()) {
        if (edition.staysAttached || !squad.isOfLostPart(line)) {
            models += line.loadout.models;
            wounds += line.startingWounds();
        }
    }
    return models == 1 ? std::pair(squad.woundsLeft(), wounds) : std::pair(squad.models(), models);
}

} // namespace

ArmyRules::ArmyRules(const Army& army, const Readings& readings)
{
    const auto ruleOf = [&](const Ability& ability, const Text& holder) -> std::optional<HeldRule> {
        const QString key = readings.isEmpty() ? QString() : textKey(ability);
        const auto reading = readings.constFind(key);
        if (reading == readings.cend())
            return std::nullopt;
        if (std::ranges::any_of(reading->effects, givesSave))
            m_saveSources << ability.name;
        return HeldRule{key, ability, *reading, ability.name, holder};
    };
    for (const Ability& ability : army.rules) {
        if (std::optional<HeldRule> rule = ruleOf(ability, Text::tr("army rule"))) {
            rule->isArmys = true;
            m_ofArmy << *rule;
        }
    }
    m_ofEveryUnit = m_ofArmy;
    for (const Unit& unit : army.units) {
        QList<HeldRule>& own = m_ofUnits.emplace_back();
        for (const Ability& ability : unit.abilities) {
            const auto isSame = [&](const HeldRule& rule) {
                return nameKey(rule.ability.name) == nameKey(ability.name);
            };
            if (const auto armys = std::ranges::find_if(std::as_const(m_ofArmy), isSame); armys != m_ofArmy.cend()) {
                own << *armys;
                m_ofEveryUnit.removeIf(isSame);
            } else if (std::optional<HeldRule> rule = ruleOf(ability, unit.name)) {
                rule->lacksBearer =
                    unit.models > 1 && !ability.isInProfile && ability.text.contains(u"bearer", Qt::CaseInsensitive);
                own << *rule;
            }
        }
    }
}

QList<HeldRule> ArmyRules::of(const Squad& squad) const
{
    QList<HeldRule> rules;
    for (const int unit : m_ofUnits.isEmpty() ? QList<int>() : squad.units()) {
        for (const HeldRule& rule : m_ofUnits[unit]) {
            if (std::optional<HeldRule> borne = asBorne(rule, squad, unit))
                rules << std::move(*borne);
        }
    }
    return rules + m_ofEveryUnit;
}

QList<HeldRule> ArmyRules::forFriends(const Squad& squad) const
{
    QList<HeldRule> rules;
    for (const int unit : m_ofUnits.isEmpty() ? QList<int>() : squad.units()) {
        for (const HeldRule& rule : m_ofUnits[unit]) {
            if (!rule.isArmys && !std::ranges::all_of(rule.reading.effects, &Effect::isOfOneUnit) &&
                asBorne(rule, squad, unit))
                rules.emplace_back(rule).isFriends = true;
        }
    }
    return rules;
}

bool isBelowHalf(const Squad& squad, const Edition& edition, bool orAtHalf)
{
    const auto [left, whole] = strengthOf(squad, edition);
    return left > 0 && 2 * left < whole + (orAtHalf ? 1 : 0);
}

Combatant combatantOf(const Squad& squad, const Edition& edition, const ArmyRules& rules, const QList<Squad>& friends)
{
    const auto [left, whole] = strengthOf(squad, edition);
    const QList<int> living = squad.livingUnits();
    Combatant unit{.rules = rules.of(squad),
                   .keywords = squad.keywords(),
                   .isLed = squad.hasBodyguard() &&
                            std::ranges::any_of(
                                squad.lines(), [](const Squad::Line& line) { return line.alive > 0 && line.isLeader; }),
                   .isBelowStarting = left < whole,
                   .isBelowHalf = isBelowHalf(squad, edition),
                   .woundsLeft = squad.woundsLeft(),
                   .isSquad = true};
    for (const int place : living)
        unit.keywords << squad.unit(place).name;
    for (const Squad::Line& line : unit.rules.isEmpty() ? QList<Squad::Line>() : squad.lines()) {
        unit.lineKeywords << squad.unit(line.unit).keywords +
                                 QStringList{squad.unit(line.unit).name, line.profile.name};
        const bool isInFront = line.alive > 0 && !(line.isLeader && unit.isLed);
        unit.lineToughness << (isInFront ? plainNumber(line.profile.toughness).value_or(0) : 0);
    }
    if (squad.allHave("Stealth"))
        unit.rules << HeldRule::of("stealth", Text::tr("Stealth"),
                                   {{}, {Change::of(Change::What::Stealth)}, Role::Target});
    for (const Squad& other : friends) {
        if (!squad.units().contains(other.units().front()))
            unit.rules += rules.forFriends(other);
    }
    return unit;
}

} // namespace tableside::warhammer
