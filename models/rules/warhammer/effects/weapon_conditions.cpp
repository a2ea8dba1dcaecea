#include "rules/warhammer/effects/weapon_conditions.h"

#include "rules/core/spelling.h"

namespace tableside::warhammer {
namespace {

bool hasWeaponAbility(const Abilities& has, const QString& phrase)
{
    static const QHash<QString, bool (*)(const Abilities&)> tests{
        {"assault", [](const Abilities& all) { return all.assault; }},
        {"blast", [](const Abilities& all) { return all.blast > 0; }},
        {"cleave", [](const Abilities& all) { return all.cleave > 0; }},
        {"closequarters", [](const Abilities& all) { return all.pistol; }},
        {"conversion", [](const Abilities& all) { return all.conversion; }},
        {"devastatingwounds", [](const Abilities& all) { return all.devastating; }},
        {"extraattacks", [](const Abilities& all) { return all.extraAttacks; }},
        {"hazardous", [](const Abilities& all) { return all.hazardous; }},
        {"heavy", [](const Abilities& all) { return all.heavy; }},
        {"ignorescover", [](const Abilities& all) { return all.ignoresCover; }},
        {"indirectfire", [](const Abilities& all) { return all.indirectFire; }},
        {"lance", [](const Abilities& all) { return all.lance; }},
        {"lethalhits", [](const Abilities& all) { return all.lethalHits; }},
        {"melta", [](const Abilities& all) { return all.melta.most() > 0; }},
        {"oneshot", [](const Abilities& all) { return all.oneShot; }},
        {"pistol", [](const Abilities& all) { return all.pistol; }},
        {"precision", [](const Abilities& all) { return all.precision; }},
        {"psychic", [](const Abilities& all) { return all.psychic; }},
        {"rapidfire", [](const Abilities& all) { return all.rapidFire.most() > 0; }},
        {"sustainedhits", [](const Abilities& all) { return all.sustainedHits.most() > 0; }},
        {"torrent", [](const Abilities& all) { return all.torrent; }},
        {"twinlinked", [](const Abilities& all) { return all.twinLinked; }}};
    const auto test = tests.value(wordKey(phrase));
    return test && test(has);
}

bool fitsWeapon(const QStringList& phrases, const Weapon& weapon)
{
    return namesWeapon(phrases, weapon) ||
           std::ranges::any_of(phrases, [&](const QString& each) { return hasWeaponAbility(weapon.abilities, each); });
}

std::optional<bool> factOfWeapon(Fact fact, const Weapon& weapon, const Attack& attack)
{
    const int toughness = std::max(1, attack.target.toughness + weapon.toughnessModifier);
    switch (fact) {
    case Fact::Melee:
        return weapon.isMelee;
    case Fact::Charged:
        return attack.situation.charged;
    case Fact::Stationary:
        return attack.situation.stationary;
    case Fact::HalfRange:
        return attack.situation.halfRange;
    case Fact::StrengthAboveToughness:
        return weapon.strength > toughness;
    case Fact::StrengthBelowToughness:
        return weapon.strength < toughness;
    case Fact::DamageOne:
        return weapon.damage.isFixed() && std::max(1, weapon.damage.bonus + weapon.damageModifier) == 1;
    default:
        return std::nullopt;
    }
}

} // namespace

bool namesWeapon(const QStringList& phrases, const Weapon& weapon)
{
    if (phrases.isEmpty())
        return false;
    const auto singular = [](const QString& name) {
        const QString key = wordKey(name);
        return key.endsWith(u's') ? key.chopped(1) : key;
    };
    // A mode follows a dash, and the unit that carries one of two weapons of the same name follows in brackets.
    const QString withMode = weapon.name.section(" (", 0, 0);
    const QStringList names{singular(weapon.name), singular(withMode),
                            singular(QString(withMode).replace(u'–', u'-').replace(u'—', u'-').section(" - ", 0, 0))};
    return std::ranges::any_of(phrases, [&](const QString& phrase) { return names.contains(singular(phrase)); });
}

bool holdsFor(const Effect& effect, const Weapon& weapon, const Attack& attack)
{
    const auto is = [&](bool value) {
        return [&, value](int fact) { return factOfWeapon(Fact(fact), weapon, attack) == value; };
    };
    return std::ranges::none_of(effect.needs, is(false)) && std::ranges::none_of(effect.forbids, is(true)) &&
           (effect.weapons.isEmpty() || fitsWeapon(effect.weapons, weapon)) && !fitsWeapon(effect.notWeapons, weapon);
}

bool asksAboutCharacteristics(const Effect& effect)
{
    const auto isOne = [](int fact) { return Fact(fact) >= Fact::StrengthAboveToughness; };
    return std::ranges::any_of(effect.needs, isOne) || std::ranges::any_of(effect.forbids, isOne);
}

} // namespace tableside::warhammer
