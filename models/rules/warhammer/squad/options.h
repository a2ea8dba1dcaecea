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

// 0 leaves the target's own.
struct ToughnessByHand {
    static int read(const Value& value) { return value.toInt(0, largestCharacteristic); }
    static QJsonValue write(int toughness) { return toughness; }
    static Field field();
};

struct WeaponUsed : Fields<Matchup> {
    int weapon = required(&weapon, "name", Text::tr("Weapon"), weaponNames(table()));
    int count = defaulted(&count, "count", Text::tr("Count"), Number{0, 1000}, table().available.value(weapon).count);
};

// What the players can give the attacker's weapons by hand.
struct HandModifiers : Fields<> {
    WeaponModifiers rolls = inlined(&rolls);
    QString extraAbility =
        defaulted(&extraAbility, "gift", Text::tr("Extra ability"), Picked<Words>{{}, extraAbilityOptions()});
    QString secondAbility =
        defaulted(&secondAbility, "secondGift", Text::tr("Another"), Picked<Words>{{}, extraAbilityOptions()});
    int attacks = defaulted(&attacks, "attacksModifier", Text::tr("Attacks"), Steps{-1, 3});
    int strength = defaulted(&strength, "strengthModifier", Text::tr("Strength"), Steps{-2, 4});
    int ap = defaulted(&ap, "apModifier", Text::tr("Better AP"), Steps());
};

// Lists the attacker's weapons, then its kinds of model.
OneOf weaponsAndModels(const Matchup& matchup);

// These are for one weapon or one kind of model, on top of those for all.
struct OwnModifiers : Fields<Matchup> {
    QString owner = required(&owner, "for", Text::tr("Modifiers for"), Keyword{weaponsAndModels(table())});
    HandModifiers given = inlined(&given);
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
    bool situation(const bool* member, const char* key, const Text& label, bool isShown)
    {
        return defaulted(member, key, label, Flag(), false, {.isShown = isShown});
    }

    bool cover = situation(&cover, "cover", Text::tr("Cover"), !table().isMelee);
    bool halfRange =
        situation(&halfRange, "halfRange", Text::tr("Half range"),
                  anyWeapon([](const Abilities& each) { return each.melta.most() + each.rapidFire.most() > 0; }) ||
                      anyRule(Fact::HalfRange));
    bool longRange = optional(&longRange, "longRange", Text::tr("Long range"), Flag(),
                              {.isShown = anyWeapon(&Abilities::conversion)});
    bool stationary =
        situation(&stationary, "stationary", Text::tr("Stationary"),
                  anyWeapon(&Abilities::heavy) || anyWeapon(&Abilities::indirectFire) || anyRule(Fact::Stationary));
    bool movedLittle = situation(&movedLittle, "movedLittle", Text::tr("Moved up to 3″"),
                                 anyWeapon(&Abilities::heavy) && table().edition.heavyAllowsShortMove);
    bool charged = situation(&charged, "charged", Text::tr("Charged"), table().isMelee || anyRule(Fact::Charged));
    bool notVisible = situation(&notVisible, "notVisible", Text::tr("Unseen"), anyWeapon(&Abilities::indirectFire));
    bool spotter = situation(&spotter, "spotter", Text::tr("Spotter"),
                             anyWeapon(&Abilities::indirectFire) &&
                                 table().edition.spottedLowestHit != table().edition.indirectLowestHit);
    bool overwatch = situation(&overwatch, "overwatch", Text::tr("Overwatch"), !table().isMelee);
    bool stealth = situation(&stealth, "stealth", Text::tr("Stealth"), false);
    QList<int> switches = table().saveSwitches();
    QList<bool> savesOn = optionalEach(&savesOn, switches.size(), [this](int index) {
        return std::tuple("save" + QByteArray::number(switches[index] + 1), table().switchLabel(switches[index]),
                          Flag());
    });

    HandModifiers given = inlined(&given);
    QList<OwnModifiers> own =
        optional(&own, "only", Text::tr("Modifiers"), ListOf{ObjectOf<OwnModifiers>{table()}, 50}, hidden);
    Roll mortalWounds = defaulted(&mortalWounds, "mortalWounds", Text::tr("Mortal wounds"), MortalWoundCount());
    int toughness = defaulted(&toughness, "toughness", Text::tr("Toughness"), ToughnessByHand());
    int invulnerable = defaulted(&invulnerable, "invulnerable", Text::tr("Invulnerable"), Need{impossible}, impossible);
    int feelNoPain = defaulted(&feelNoPain, "feelNoPain", Text::tr("Feel No Pain"), Need{impossible}, impossible);
    int damageReduction = defaulted(&damageReduction, "damageReduction", Text::tr("Damage reduced by"),
                                    Number{0, largestCharacteristic, 3});
    bool halvesDamage = defaulted(&halvesDamage, "halveDamage", Text::tr("Halve damage"), Flag());
    bool noPrecision =
        situation(&noPrecision, "noPrecision", Text::tr("No Precision"), anyWeapon(&Abilities::precision));

    // These are the ids of the chips that the players have switched on, and of those that they have left out.
    QStringList switchedOn = optional(&switchedOn, "switches", Text::tr("Switched on"), ListOf{Words{40}, 200}, hidden);
    QStringList switchedOff =
        optional(&switchedOff, "switchedOff", Text::tr("Left out"), ListOf{Words{40}, 200}, hidden);

    // The weapons in firing order. With no list, every model does its best.
    std::optional<QList<WeaponUsed>> weapons =
        defaulted(&weapons, "weapons", Text::tr("Weapons"), ListOf{ObjectOf<WeaponUsed>{table()}, 200}, {}, hidden);
    // The total rolled for each weapon whose Strength is dice.
    QMap<QString, int> strengths =
        defaulted(&strengths, "strengths", Text::tr("Strength"), MapOf{Words(), Number{0, 999}}, {}, hidden);
};

inline constexpr QLatin1String byHandKey("hand");
// What the players gave by hand, as a rule like any other.
QList<HeldRule> rulesByHand(const AttackOptions& options);

} // namespace tableside::warhammer
