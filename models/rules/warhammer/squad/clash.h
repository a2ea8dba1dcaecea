#pragma once

#include "rules/warhammer/attack/casualties.h"
#include "rules/warhammer/squad/armoury.h"

namespace tableside::warhammer {

// One squad about to attack another. It becomes an Attack with the players' options: the situation, modifiers, and
// `weapons`, a list of {"name", "count"} in firing order, without which every model does its best.
// `strengths` has the total rolled for each weapon whose Strength is dice, by name.
struct Clash {
    Edition edition;
    Squad attacker;
    Squad defender;
    bool isMelee = false;
    Arms arms;
    bool standsAlone = false; // outside a battle, the options also give the settings
    // What the battle itself decides.
    int hitModifier = 0;
    bool hasStealth = false;

    static Clash between(const Edition& edition, const Squad& attacker, const Squad& defender, bool isMelee);

    // The switches that matter for these weapons, such as cover and half range.
    QList<Field> situationFields() const;
    // Modifiers, re-rolls and gifts from army rules.
    QList<Field> modifierFields() const;

    // Why an attack has no weapon in it.
    Text whyUnarmed() const;

    // Whether an option describes the target, and so does not carry over to another.
    static bool isAboutTarget(const QString& key);

    struct Prepared {
        Attack attack;
        QList<QList<int>> lines; // the defender's, behind each group of the target
    };
    Prepared prepare(const Reader& options) const;
    Squad defenderAfter(const Casualties& casualties, const Reader& options) const;
};

QJsonArray weaponsJson(const std::vector<Weapon>& weapons);

} // namespace tableside::warhammer
