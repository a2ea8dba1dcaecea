#include "rules/warhammer/effects/apply.h"

#include "rules/warhammer/attack/odds.h"
#include "rules/warhammer/effects/applied_change.h"
#include "rules/warhammer/effects/weapon_conditions.h"

namespace tableside::warhammer {
namespace {

using What = Change::What;
using Places = QVarLengthArray<int, 16>;

// An effect that is in force, with the weapons and the groups that it reaches.
struct InForce {
    const HeldRule* rule;
    const Effect* effect;
    Role role;
    Places weapons;
    Places groups;

    bool isOfSameRule(const InForce& other) const { return role == other.role && rule->key == other.rule->key; }
    qsizetype place() const { return effect - rule->reading.effects.constData(); }
};

bool bears(const Combatant& unit, const InForce& source, const QList<int>& lines)
{
    return std::ranges::all_of(lines, [&](int line) { return helpsLine(unit, *source.rule, *source.effect, line); });
}

bool isOfWounds(const Change& change)
{
    return change.what == What::Wounds || change.what == What::SetWounds;
}

bool isOfToughness(const Change& change)
{
    return change.what == What::Toughness || change.what == What::SetToughness;
}

// Some changes are nothing to a melee weapon, and Assault is nothing to any weapon's dice.
bool mattersTo(const Weapon& weapon, const Change& change)
{
    if (change.what != What::Ability)
        return !weapon.isMelee || (change.what != What::Cover && change.what != What::Stealth);
    return change.words != u"Assault" && !(weapon.isMelee && change.words == u"Ignores Cover");
}

class Application
{
public:
    Application(Attack& attack, const Combatants& units, const Switches& switches, Chips* chips)
        : m_attack(attack)
        , m_units(units)
        , m_switches(switches)
        , m_chips(chips)
        , m_sources(chips ? attack.weapons.size() : 0)
    {
    }

    void run()
    {
        for (const bool isLate : {false, true}) {
            const size_t begin = m_inForce.size();
            gather(Role::Attacker, m_units.attacker, m_units.target, isLate);
            gather(Role::Target, m_units.target, m_units.attacker, isLate);
            for (const bool isFirst : {true, false}) {
                for (size_t index = begin; index < m_inForce.size(); ++index) {
                    for (const Change& change : m_inForce[index].effect->changes) {
                        if (comesFirst(change.what) == isFirst)
                            make(change, m_inForce[index]);
                    }
                }
            }
            if (!m_hasLateEffects)
                break;
        }
        for (const int index : m_changed)
            limitCharacteristics(m_attack.weapons[index]);
        for (const auto& [change, index] : m_singleRerolls)
            giveSingleReroll(*change, m_inForce[index]);
        for (size_t index = 0; index < m_sources.size(); ++index)
            m_attack.weapons[index].sources = std::make_shared<Reasons>(std::move(m_sources[index]));
    }

private:
    void gather(Role role, const Combatant& own, const Combatant& foe, bool isLate)
    {
        for (const HeldRule& rule : own.rules) {
            if (m_chips && !isLate && rule.reading.isUnread && !rule.isFriends)
                chipFor(chipId(role, rule.key + ".0"), rule).state = Chip::State::Unread;
            for (const Effect& effect : rule.reading.effects) {
                m_hasLateEffects = m_hasLateEffects || asksAboutCharacteristics(effect);
                if (asksAboutCharacteristics(effect) == isLate && (m_chips || effect.role == role))
                    consider({&rule, &effect, role}, own, foe);
            }
        }
    }

    void consider(InForce next, const Combatant& own, const Combatant& foe)
    {
        const HeldRule& rule = *next.rule;
        const Effect& effect = *next.effect;
        const bool isSwitch = needsSwitch(own, foe, rule, effect);
        const bool needsId =
            m_chips || !m_switches.off.isEmpty() || (isSwitch && !(m_switches.on.isEmpty() && rule.declared.isEmpty()));
        const QString id = needsId ? chipId(next.role, rule.switchId(effect)) : QString();
        const bool isOn = !m_switches.off.contains(id) && (!isSwitch || isSwitchedOn(next, id));
        const bool isPassedOver =
            !effect.option.isEmpty() && !rule.declaredOption.isEmpty() && effect.option != rule.declaredOption;
        if ((!isOn && (!m_chips || isPassedOver)) || !isReached(own, rule, effect))
            return;
        const bool fits = effect.role == next.role && holdsBetween(own, foe, rule, effect) && findReach(next);
        if (m_chips && (fits || !rule.isFriends))
            describe(next, id, !fits ? Chip::State::Idle : isOn ? Chip::State::Applied : Chip::State::Off, isSwitch);
        if (m_chips && fits && lacksWounds(next))
            chipFor(id, rule).state = Chip::State::Unread;
        if (fits && isOn)
            m_inForce.push_back(std::move(next));
    }

    // A squad's wounds are tracked from one attack to the next, so only its profiles can change them.
    bool lacksWounds(const InForce& next) const
    {
        return m_units.target.isSquad && std::ranges::any_of(next.effect->changes, [&](const Change& change) {
                   const auto hasThem = [&](int group) {
                       return m_attack.target.groups[group].wounds == change.amount;
                   };
                   return isOfWounds(change) && !next.rule->isInProfile(*next.effect, change) &&
                          !(change.what == What::SetWounds && std::ranges::any_of(next.groups, hasThem));
               });
    }

    // A tap on one option of a choice beats the option that was declared.
    bool isSwitchedOn(const InForce& next, const QString& id) const
    {
        const HeldRule& rule = *next.rule;
        const Effect& effect = *next.effect;
        const auto isTapped = [&](const Effect& each) {
            return !each.option.isEmpty() && m_switches.on.contains(chipId(next.role, rule.switchId(each)));
        };
        if (!effect.option.isEmpty()) {
            const QList<Effect>& all = rule.reading.effects;
            auto chosen = std::ranges::find_if(all, isTapped);
            if (chosen == all.end() && m_switches.areAllOn)
                chosen = std::ranges::find_if(all, [](const Effect& each) { return !each.option.isEmpty(); });
            if (chosen != all.end() && chosen->option != effect.option)
                return false;
        }
        return m_switches.areAllOn || m_switches.on.contains(id) ||
               (!rule.declared.isEmpty() && rule.declared.contains(rule.switchId(effect)));
    }

    // Returns whether the effect reaches anything.
    bool findReach(InForce& next) const
    {
        const bool isDefence = next.role == Role::Target;
        for (int index = 0; index < int(m_attack.weapons.size()); ++index) {
            if ((isDefence || bears(m_units.attacker, next, m_units.weaponLines.value(index))) &&
                holdsFor(*next.effect, m_attack.weapons[index], m_attack))
                next.weapons << index;
        }
        for (int index = 0; index < int(m_attack.target.groups.size()); ++index) {
            if (!isDefence || bears(m_units.target, next, m_units.groupLines.value(index)))
                next.groups << index;
        }
        const bool isOfMortalWounds = m_attack.weapons.empty() && next.effect->weapons.isEmpty();
        return std::ranges::any_of(next.effect->changes, [&](const Change& change) {
            if (isOfModels(change.what))
                return !next.groups.isEmpty() && (isOfMortalWounds || !next.weapons.isEmpty());
            return onWholeUnit(change, next) && std::ranges::any_of(next.weapons, [&](int index) {
                       return mattersTo(m_attack.weapons[index], change);
                   });
        });
    }

    // Hit and wound rolls are made against a whole unit, so one model's defence cannot change them. Its Toughness can,
    // since the highest counts.
    std::optional<Change> onWholeUnit(const Change& change, const InForce& source) const
    {
        if (size_t(source.groups.size()) == m_attack.target.groups.size())
            return change;
        if (!isOfToughness(change))
            return std::nullopt;
        const bool isSet = change.what == What::SetToughness;
        int highest = 0;
        for (int line = 0; line < m_units.target.lineToughness.size(); ++line) {
            const int own = m_units.target.lineToughness[line];
            const bool isChanged = own > 0 && helpsLine(m_units.target, *source.rule, *source.effect, line);
            highest = std::max(highest, isChanged ? change.amount + (isSet ? 0 : own) : own);
        }
        if (highest == 0 || highest == m_attack.target.toughness)
            return std::nullopt;
        return Change::of(change.what, highest - (isSet ? 0 : m_attack.target.toughness));
    }

    // The same rule from two sources counts once, and a later "instead" takes an earlier change's place.
    bool isSuperseded(const Change& change, const InForce& one, Places InForce::*places, int index) const
    {
        return std::ranges::any_of(m_inForce, [&](const InForce& other) {
            if (&other == &one || !other.isOfSameRule(one) || !(other.*places).contains(index))
                return false;
            if (other.place() == one.place())
                return &other < &one;
            return other.place() > one.place() && other.effect->isInstead &&
                   std::ranges::count(other.effect->changes, change.what, &Change::what) > 0;
        });
    }

    void make(const Change& change, const InForce& source)
    {
        if (source.rule->isInProfile(*source.effect, change))
            return;
        if (isOfModels(change.what))
            return makeOnGroups(change, source);
        const std::optional<Change> whole = onWholeUnit(change, source);
        if (!whole)
            return;
        if (change.what >= What::RerollOneHit && change.what <= What::RerollOneDamage) {
            m_singleRerolls.emplace_back(&change, &source - m_inForce.data());
            return;
        }
        for (const int index : source.weapons) {
            Weapon& weapon = m_attack.weapons[index];
            if (isSuperseded(change, source, &InForce::weapons, index) ||
                !applyChange(*whole, weapon, m_attack, namesWeapon(source.effect->weapons, weapon)))
                continue;
            m_changed << index;
            explain(*whole, source, index);
        }
    }

    void makeOnGroups(const Change& change, const InForce& source)
    {
        if (isOfWounds(change) && m_units.target.isSquad)
            return;
        const bool isForAll = isOfWounds(change) || size_t(source.weapons.size()) == m_attack.weapons.size();
        for (const int index : isForAll ? Places() : source.weapons) {
            if (m_attack.weapons[index].groupsMet.empty())
                m_attack.weapons[index].groupsMet = m_attack.target.groups;
        }
        for (const int group : source.groups) {
            if (isSuperseded(change, source, &InForce::groups, group))
                continue;
            if (isForAll)
                applyChange(change, m_attack.target.groups[group]);
            for (int index = 0; index < int(m_attack.weapons.size()); ++index) {
                std::vector<Group>& met = m_attack.weapons[index].groupsMet;
                if (!met.empty() && (isForAll || source.weapons.contains(index)))
                    applyChange(change, met[group]);
            }
        }
        for (const int index : source.weapons)
            explain(change, source, index);
    }

    // One die is re-rolled in the whole attack. It is kept for the weapon with which it takes the most wounds.
    void giveSingleReroll(const Change& change, const InForce& source)
    {
        const auto gainOf = [&](int index) {
            if (source.weapons.size() == 1)
                return 0.0;
            Attack alone{m_attack.edition, {m_attack.weapons[index]}, m_attack.target, m_attack.situation};
            const double before = exactOdds(alone, Effort::live).woundsLost.mean();
            applyChange(change, alone.weapons.front(), alone, false);
            return exactOdds(alone, Effort::live).woundsLost.mean() - before;
        };
        std::optional<std::pair<double, int>> best;
        for (const int index : source.weapons) {
            if (isSuperseded(change, source, &InForce::weapons, index))
                continue;
            if (const double gain = gainOf(index); !best || gain > best->first)
                best = {gain, index};
        }
        if (best && applyChange(change, m_attack.weapons[best->second], m_attack, false))
            explain(change, source, best->second);
    }

    void explain(const Change& change, const InForce& source, int weapon)
    {
        // The engine names Stealth and cover by itself.
        if (m_chips && source.rule->name.toString() != change.summary().toString())
            m_sources[weapon].*reasonsFor(change) << Text::tr("%1 (%2)").with(change.summary(), source.rule->name);
    }

    Chip& chipFor(const QString& id, const HeldRule& rule)
    {
        Chip* found = firstWith(*m_chips, id, &Chip::id);
        return found ? *found : m_chips->emplace_back(Chip{.id = id, .rule = rule});
    }

    // Several effects can share a chip. It takes the best of their states, and names the changes of those that have it.
    void describe(const InForce& source, const QString& id, Chip::State state, bool isSwitch)
    {
        Chip& chip = chipFor(id, *source.rule);
        const Effect& effect = *source.effect;
        if (state > chip.state)
            return;
        if (state < chip.state || chip.changes.isEmpty()) {
            const Text condition = Text::join({effect.asks, effect.conditions()}, "; ");
            chip = {id, state, *source.rule, {}, condition, effect.option, isSwitch};
        }
        for (const Change& change : effect.changes) {
            const QString words = change.summary().toString();
            if (std::ranges::count(chip.changes, words, &Text::toString) == 0)
                chip.changes << change.summary();
        }
    }

    Attack& m_attack;
    const Combatants& m_units;
    const Switches& m_switches;
    Chips* m_chips;
    std::vector<Reasons> m_sources;
    std::vector<InForce> m_inForce;
    std::vector<std::pair<const Change*, size_t>> m_singleRerolls;
    Places m_changed;
    bool m_hasLateEffects = false;
};

} // namespace

void applyEffects(Attack& attack, const Combatants& units, const Switches& switches, Chips* chips)
{
    if (!units.attacker.rules.isEmpty() || !units.target.rules.isEmpty())
        Application(attack, units, switches, chips).run();
}

} // namespace tableside::warhammer
