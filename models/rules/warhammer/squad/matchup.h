#pragma once

#include "rules/warhammer/attack/casualties.h"
#include "rules/warhammer/squad/weapon_choice.h"

namespace tableside::warhammer {

// One squad about to attack another. With the players' options (see AttackOptions) it becomes an Attack.
struct Matchup {
    Edition edition;
    Squad attacker;
    Squad defender;
    bool isMelee = false;
    CarriedWeapons available;
    bool standsAlone = false; // outside a battle, the options also give the settings
    // What the battle itself decides.
    int hitModifier = 0;
    bool hasStealth = false;

    static Matchup between(const Edition& edition, const Squad& attacker, const Squad& defender, bool isMelee);

    // The switches that matter for these weapons, such as cover and half range.
    QList<Field> situationFields() const;
    // Modifiers, re-rolls and abilities from army rules.
    QList<Field> modifierFields() const;

    // The places in the defender's conditionalSaves() that have a switch. A rule that several of its parts have gets
    // one.
    QList<int> saveSwitches() const;
    Text switchLabel(int save) const;

    // Why an attack has no weapon in it.
    Text whyUnarmed() const;

    // Whether an option describes the target, and so does not carry over to another.
    static bool isAboutTarget(const QString& key);

    struct Prepared {
        Attack attack;
        QList<QList<int>> lines; // the defender's, behind each group of the target
    };
    Prepared prepare(const Reader& json) const;
    Squad defenderAfter(const Casualties& casualties, const Reader& options) const;
};

QJsonArray weaponsJson(const std::vector<Weapon>& weapons);

} // namespace tableside::warhammer
