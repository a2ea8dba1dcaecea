#pragma once

#include "rules/warhammer/attack/casualties.h"
#include "rules/warhammer/effects/apply.h"
#include "rules/warhammer/squad/army_rules.h"
#include "rules/warhammer/squad/weapon_choice.h"

namespace tableside::warhammer {

// A squad with the rules that it brings to an attack.
struct Fighter {
    Squad squad;
    Combatant combatant;
    // These are the places in the squad's conditionalSaves() for which no effect stands.
    QList<int> bareSaves;

    static Fighter of(const Squad& squad, const Edition& edition, const ArmyRules& rules = {},
                      const QList<Squad>& friends = {});
};

// One squad about to attack another. With the players' options (see AttackOptions) it becomes an Attack.
struct Matchup {
    Edition edition;
    Fighter attacker;
    Fighter defender;
    bool isMelee = false;
    CarriedWeapons available;
    bool standsAlone = false; // Outside a battle, the options also give the settings.

    static Matchup between(const Edition& edition, const Fighter& attacker, const Fighter& defender, bool isMelee);

    // Lists the switches that matter for these weapons and rules, such as cover and half range.
    QList<Field> situationFields() const;
    // Lists the modifiers that the players can give by hand.
    QList<Field> modifierFields() const;
    // Whether a rule of either side hangs on this fact, or gives the attacker's weapons this ability.
    bool asksAbout(Fact fact) const;
    bool mayGrant(const std::function<bool(const Abilities&)>& isWanted) const;

    // Lists the places in the defender's conditionalSaves() that have a switch. A rule that several of its parts have
    // gets one.
    QList<int> saveSwitches() const;
    Text switchLabel(int save) const;

    // Why an attack has no weapon in it.
    Text whyUnarmed() const;

    // Whether an option describes the target, and so does not carry over to another.
    static bool isAboutTarget(const QString& key);

    struct Prepared {
        Attack attack;
        QList<QList<int>> lines; // These are the defender's, behind each group of the target.
        Chips chips;
    };
    Prepared prepare(const Reader& json, bool wantsChips = false) const;
    Squad defenderAfter(const Casualties& casualties, const Reader& options) const;
};

QJsonArray weaponsJson(const std::vector<Weapon>& weapons);

} // namespace tableside::warhammer
