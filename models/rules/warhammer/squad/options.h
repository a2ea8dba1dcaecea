#pragma once

#include "rules/warhammer/attack/modifiers.h"
#include "rules/warhammer/squad/matchup.h"

#include <tuple>

namespace tableside::warhammer {

OneOf weaponNames(const Matchup& matchup);
// The abilities that army rules most often give a weapon.
QList<Option> extraAbilityOptions();

struct MortalWoundCount {
    static Roll read(const Value& value) { return readRoll(value, 0); }
    static QJsonValue write(const Roll& roll) { return textOf(roll).toString(); }
    static Field field();
};

struct WeaponUsed : Fields<Matchup> {
    int weapon = required(&WeaponUsed::weapon, "name", Text::tr("Weapon"), weaponNames(table()));
    int count = defaulted(&WeaponUsed::count, "count", Text::tr("Count"), Number{0, 1000},
                          table().available.value(weapon).count);
};

// What the players say of an attack. A switch is shown only if it matters for these weapons.
struct AttackOptions : Fields<Matchup> {
    // Only a form asks which switches to show, so an entry is read without looking through the rules.
    bool anyWeapon(auto has) const
    {
        return std::ranges::any_of(table().available, has, &CarriedWeapon::abilities) ||
               (isForForm() && table().mayGrant(has));
    }
    bool anyRule(Fact fact) const { return isForForm() && table().asksAbout(fact); }

    bool cover =
        defaulted(&AttackOptions::cover, "cover", Text::tr("Cover"), Flag(), false, {.isShown = !table().isMelee});
    bool halfRange = defaulted(
        &AttackOptions::halfRange, "halfRange", Text::tr("Half range"), Flag(), false,
        {.isShown = anyWeapon([](const Abilities& each) { return each.melta.most() + each.rapidFire.most() > 0; }) ||
                    anyRule(Fact::HalfRange)});
    bool longRange = optional(&AttackOptions::longRange, "longRange", Text::tr("Long range"), Flag(),
                              {.isShown = anyWeapon(&Abilities::conversion)});
    bool stationary = defaulted(
        &AttackOptions::stationary, "stationary", Text::tr("Stationary"), Flag(), false,
        {.isShown = anyWeapon(&Abilities::heavy) || anyWeapon(&Abilities::indirectFire) || anyRule(Fact::Stationary)});
    bool movedLittle = defaulted(&AttackOptions::movedLittle, "movedLittle", Text::tr("Moved up to 3″"), Flag(), false,
                                 {.isShown = anyWeapon(&Abilities::heavy) && table().edition.heavyAllowsShortMove});
    bool charged = defaulted(&AttackOptions::charged, "charged", Text::tr("Charged"), Flag(), false,
                             {.isShown = table().isMelee || anyRule(Fact::Charged)});
    bool notVisible = defaulted(&AttackOptions::notVisible, "notVisible", Text::tr("Unseen"), Flag(), false,
                                {.isShown = anyWeapon(&Abilities::indirectFire)});
    bool spotter = defaulted(&AttackOptions::spotter, "spotter", Text::tr("Spotter"), Flag(), false,
                             {.isShown = anyWeapon(&Abilities::indirectFire) &&
                                         table().edition.spottedLowestHit != table().edition.indirectLowestHit});
    bool overwatch = defaulted(&AttackOptions::overwatch, "overwatch", Text::tr("Overwatch"), Flag(), false,
                               {.isShown = !table().isMelee});
    bool stealth =
        defaulted(&AttackOptions::stealth, "stealth", Text::tr("Stealth"), Flag(), false, {.isShown = false});
    QList<int> switches = table().saveSwitches();
    QList<bool> savesOn = optionalEach(&AttackOptions::savesOn, switches.size(), [this](int index) {
        return std::tuple("save" + QByteArray::number(switches[index] + 1), table().switchLabel(switches[index]),
                          Flag());
    });

    WeaponModifiers modifiers = inlined(&AttackOptions::modifiers);
    QString extraAbility = defaulted(&AttackOptions::extraAbility, "gift", Text::tr("Extra ability"),
                                     Picked<Words>{{}, extraAbilityOptions()});
    QString secondAbility = defaulted(&AttackOptions::secondAbility, "secondGift", Text::tr("Another"),
                                      Picked<Words>{{}, extraAbilityOptions()});
    Roll mortalWounds =
        defaulted(&AttackOptions::mortalWounds, "mortalWounds", Text::tr("Mortal wounds"), MortalWoundCount());
    int attacks = defaulted(&AttackOptions::attacks, "attacksModifier", Text::tr("Attacks"), Steps{-1, 3});
    int strength = defaulted(&AttackOptions::strength, "strengthModifier", Text::tr("Strength"), Steps{-2, 4});
    int ap = defaulted(&AttackOptions::ap, "apModifier", Text::tr("Better AP"), Steps());
    int invulnerable =
        defaulted(&AttackOptions::invulnerable, "invulnerable", Text::tr("Invulnerable"), Need{impossible}, impossible);
    int feelNoPain =
        defaulted(&AttackOptions::feelNoPain, "feelNoPain", Text::tr("Feel No Pain"), Need{impossible}, impossible);
    int damageReduction = defaulted(&AttackOptions::damageReduction, "damageReduction", Text::tr("Damage reduced by"),
                                    Number{0, largestCharacteristic, 3});
    bool halvesDamage = defaulted(&AttackOptions::halvesDamage, "halveDamage", Text::tr("Halve damage"), Flag());
    bool noPrecision = defaulted(&AttackOptions::noPrecision, "noPrecision", Text::tr("No Precision"), Flag(), false,
                                 {.isShown = anyWeapon(&Abilities::precision)});

    // These are the ids of the chips that the players have switched on, and of those that they have left out.
    QStringList switchedOn = optional(&AttackOptions::switchedOn, "switches", Text::tr("Switched on"),
                                      ListOf{Words{40}, 200}, {.isShown = false});
    QStringList switchedOff = optional(&AttackOptions::switchedOff, "switchedOff", Text::tr("Left out"),
                                       ListOf{Words{40}, 200}, {.isShown = false});

    // The weapons in firing order. With no list, every model does its best.
    std::optional<QList<WeaponUsed>> weapons =
        defaulted(&AttackOptions::weapons, "weapons", Text::tr("Weapons"), ListOf{ObjectOf<WeaponUsed>{table()}, 200},
                  {}, {.isShown = false});
    // The total rolled for each weapon whose Strength is dice.
    QMap<QString, int> strengths = defaulted(&AttackOptions::strengths, "strengths", Text::tr("Strength"),
                                             MapOf{Words(), Number{0, 999}}, {}, {.isShown = false});
};

inline constexpr QLatin1String byHandKey("hand");
// What the players gave by hand, as a rule like any other.
QList<HeldRule> rulesByHand(const AttackOptions& options);

} // namespace tableside::warhammer
