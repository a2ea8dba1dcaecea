#include "rules/warhammer/effects/applied_change.h"

namespace tableside::warhammer {
namespace {

Roll rollOf(const Change& change)
{
    return Roll::parse(change.words.toStdString()).value_or(Roll::fixed(change.amount));
}

// A Roll has one kind of die, so D3s cannot be added to D6s.
bool addTo(Roll& roll, const Roll& more)
{
    if (!roll.isFixed() && !more.isFixed() && roll.sides != more.sides)
        return false;
    roll = {roll.count + more.count, roll.isFixed() ? more.sides : roll.sides, roll.bonus + more.bonus};
    return true;
}

void grant(Abilities& into, const Abilities& more)
{
    for (const auto flag :
         {&Abilities::assault, &Abilities::conversion, &Abilities::devastating, &Abilities::extraAttacks,
          &Abilities::hazardous, &Abilities::heavy, &Abilities::ignoresCover, &Abilities::indirectFire,
          &Abilities::lance, &Abilities::lethalHits, &Abilities::pistol, &Abilities::precision, &Abilities::psychic,
          &Abilities::torrent, &Abilities::twinLinked})
        into.*flag = into.*flag || more.*flag;
    for (const auto amount : {&Abilities::melta, &Abilities::rapidFire, &Abilities::sustainedHits})
        into.*amount = std::ranges::max(into.*amount, more.*amount, {}, &Roll::mean);
    into.anti = std::min(into.anti, more.anti);
    into.blast = std::max(into.blast, more.blast);
    into.cleave = std::max(into.cleave, more.cleave);
    into.unknown += more.unknown;
}

template <typename Value>
bool put(Value& member, Value value)
{
    member = value;
    return true;
}

} // namespace

bool isOfModels(Change::What what)
{
    using enum Change::What;
    return what == Save || what == SetSave || what == Wounds || what == SetWounds ||
           (what >= Invulnerable && what <= DamageReduction) || what == RerollSaveOnes || what == RerollSaves ||
           what == HalveDamage;
}

bool comesFirst(Change::What what)
{
    using enum Change::What;
    return (what >= SetSkill && what <= SetControl) || what == Ability ||
           (what >= IgnoreHitModifiers && what <= IgnoreWoundModifiers);
}

bool applyChange(const Change& change, Weapon& weapon, const Attack& attack, bool isNamed)
{
    using enum Change::What;
    const int amount = change.amount;
    const auto add = [&](int& sum, bool dropsPenalty = false) {
        return !(dropsPenalty && amount < 0) && put(sum, sum + amount);
    };
    const auto improve = [](Reroll& reroll, Reroll to) { return put(reroll, std::max(reroll, to)); };
    const bool isUnhindered = weapon.abilities.psychic && attack.edition.psychicIgnoresPenalties;
    switch (change.what) {
    case Hit:
        return add(weapon.hitModifier, weapon.ignoresHitModifiers || isUnhindered);
    case Wound:
        return add(weapon.woundModifier, weapon.ignoresWoundModifiers);
    case Skill:
        return add(weapon.skillModifier, weapon.ignoresSkillModifiers || isUnhindered);
    case Attacks:
        // Only a rule that names it changes the number of Extra Attacks.
        return (isNamed || !weapon.abilities.extraAttacks) && addTo(weapon.attacks, rollOf(change));
    case Strength:
        return add(weapon.strength);
    case Ap:
        return add(weapon.ap);
    case Damage:
        return change.words.isEmpty() ? add(weapon.damageModifier) : addTo(weapon.damage, rollOf(change));
    case Toughness:
        return add(weapon.toughnessModifier);
    case CriticalAp:
        return add(weapon.criticalWoundAp);
    case CriticalDamage:
        return add(weapon.criticalWoundDamage);
    case SetSkill:
        return put(weapon.skill, amount);
    case SetAttacks:
        return put(weapon.attacks, rollOf(change));
    case SetStrength:
        return put(weapon.strength, amount);
    case SetAp:
        return put(weapon.ap, amount);
    case SetDamage:
        return put(weapon.damage, rollOf(change));
    case SetToughness:
        return put(weapon.toughnessModifier, amount - attack.target.toughness);
    case CriticalHitOn:
        return put(weapon.criticalHitOn, std::min(weapon.criticalHitOn, amount));
    case CriticalWoundOn:
        return put(weapon.criticalWoundOn, std::min(weapon.criticalWoundOn, amount));
    case Ability:
        grant(weapon.abilities, Abilities::read({change.words}, attack.target.keywords));
        return true;
    case RerollHitOnes:
        return improve(weapon.rerollHits, Reroll::Ones);
    case RerollHits:
        return improve(weapon.rerollHits, Reroll::Failed);
    case RerollWoundOnes:
        return improve(weapon.rerollWounds, Reroll::Ones);
    case RerollWounds:
        return improve(weapon.rerollWounds, Reroll::Failed);
    case RerollDamageOnes:
        return improve(weapon.rerollDamage, Reroll::Ones);
    case RerollDamage:
        return improve(weapon.rerollDamage, Reroll::Failed);
    case RerollOneHit:
        return put(weapon.rerollsOneHit, true);
    case RerollOneWound:
        return put(weapon.rerollsOneWound, true);
    case RerollOneDamage:
        return put(weapon.rerollsOneDamage, true);
    case IgnoreHitModifiers:
        weapon.hitModifier = std::max(0, weapon.hitModifier);
        return put(weapon.ignoresHitModifiers, true);
    case IgnoreSkillModifiers:
        weapon.skillModifier = std::max(0, weapon.skillModifier);
        return put(weapon.ignoresSkillModifiers, true);
    case IgnoreWoundModifiers:
        weapon.woundModifier = std::max(0, weapon.woundModifier);
        return put(weapon.ignoresWoundModifiers, true);
    case Cover:
        return !weapon.isMelee && put(weapon.meetsCover, true);
    case Stealth:
        return !weapon.isMelee && put(weapon.meetsStealth, true);
    default:
        return false;
    }
}

void applyChange(const Change& change, Group& group)
{
    using enum Change::What;
    const int amount = change.amount;
    if (change.what == Save || change.what == SetSave) {
        group.save = std::clamp(change.what == Save ? group.save - amount : amount, 2, impossible);
    } else if (change.what == Wounds || change.what == SetWounds) {
        group.wounds = std::clamp(change.what == Wounds ? group.wounds + amount : amount, 1, largestCharacteristic);
        group.woundsLost = std::min(group.woundsLost, group.wounds - 1);
    } else if (change.what == DamageReduction) {
        group.damageReduction += amount;
    } else if (change.what == HalveDamage) {
        group.halvesDamage = true;
    } else if (change.what == RerollSaveOnes || change.what == RerollSaves) {
        group.rerollSaves = std::max(group.rerollSaves, change.what == RerollSaves ? Reroll::Failed : Reroll::Ones);
    } else {
        int& need = change.what == Invulnerable ? group.invulnerable
                    : change.what == FeelNoPain ? group.feelNoPain
                                                : group.feelNoPainMortal;
        need = std::min(need, amount);
    }
}

void limitCharacteristics(Weapon& weapon)
{
    weapon.strength = std::clamp(weapon.strength, 1, 2 * largestCharacteristic);
    weapon.ap = std::clamp(weapon.ap, 0, 2 * largestCharacteristic);
    weapon.attacks.bonus = std::max(weapon.attacks.isFixed() ? 1 : 0, weapon.attacks.bonus);
    if (weapon.damage.most() + weapon.damageModifier > 2 * largestCharacteristic)
        throw Refusal(Text::tr("These rules take the Damage past the limit of %1.").with(2 * largestCharacteristic));
}

Texts Reasons::*reasonsFor(const Change& change)
{
    using enum Change::What;
    if (change.what == Ability) {
        const Abilities gained = Abilities::read({change.words});
        if (gained.rapidFire.most() + gained.blast + gained.cleave > 0)
            return &Reasons::attacks;
        if (gained.devastating || gained.lance || gained.twinLinked ||
            change.words.startsWith(u"anti", Qt::CaseInsensitive))
            return &Reasons::wound;
        return gained.melta.most() > 0 ? &Reasons::damage : gained.ignoresCover ? &Reasons::save : &Reasons::hit;
    }
    constexpr std::array ofWound{Wound,           Strength,        SetStrength,  Toughness,      SetToughness,
                                 CriticalWoundOn, RerollWoundOnes, RerollWounds, RerollOneWound, IgnoreWoundModifiers};
    constexpr std::array ofSave{Ap, SetAp, CriticalAp, Save, SetSave, Invulnerable, RerollSaveOnes, RerollSaves, Cover};
    constexpr std::array ofDamage{Damage,      SetDamage,        CriticalDamage,   Wounds,
                                  SetWounds,   FeelNoPain,       FeelNoPainMortal, DamageReduction,
                                  HalveDamage, RerollDamageOnes, RerollDamage,     RerollOneDamage};
    const auto isAmong = [&](const auto& kinds) { return std::ranges::count(kinds, change.what) > 0; };
    if (change.what == Attacks || change.what == SetAttacks)
        return &Reasons::attacks;
    if (isAmong(ofWound))
        return &Reasons::wound;
    return isAmong(ofSave) ? &Reasons::save : isAmong(ofDamage) ? &Reasons::damage : &Reasons::hit;
}

} // namespace tableside::warhammer
