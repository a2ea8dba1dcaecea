#pragma once

#include "rules/warhammer/attack/attack.h"

namespace tableside::warhammer {

// A number as a datasheet prints it: 3, "3+" or "-1". A dash or "N/A" stands for `none`.
int readPrinted(const Value& value, int least, int most, std::optional<int> none = {});

// A modifier. A form offers the usual few steps.
struct Steps {
    int leastOffered = -2;
    int mostOffered = 2;

    int read(const Value& value) const { return readPrinted(value, -largestCharacteristic, largestCharacteristic, 0); }
    static QJsonValue write(int steps) { return steps; }
    Field field() const;
};

// A roll to reach, from 2+ to the `worst`.
struct Need {
    int worst = 6;

    int read(const Value& value) const { return readPrinted(value, 2, worst, worst); }
    static QJsonValue write(int need) { return need; }
    Field field() const;
};

struct RerollChoice {
    bool isOfDamage = false;

    static Reroll read(const Value& value);
    static QJsonValue write(int reroll) { return rerollIds[reroll]; }
    Field field() const;
};

struct WeaponModifiers : Fields<> {
    int hit = defaulted(&hit, "hitModifier", Text::tr("To hit"), Steps());
    int wound = defaulted(&wound, "woundModifier", Text::tr("To wound"), Steps());
    Reroll rerollHits = defaulted(&rerollHits, "rerollHits", Text::tr("Re-roll hits"), RerollChoice());
    Reroll rerollWounds = defaulted(&rerollWounds, "rerollWounds", Text::tr("Re-roll wounds"), RerollChoice());
    Reroll rerollDamage = defaulted(&rerollDamage, "rerollDamage", Text::tr("Re-roll damage"), RerollChoice{true});
    int criticalHitOn = defaulted(&criticalHitOn, "criticalHitOn", Text::tr("Critical hits"), Need(), 6);
    int criticalWoundOn = defaulted(&criticalWoundOn, "criticalWoundOn", Text::tr("Critical wounds"), Need(), 6);
    int skill = defaulted(&skill, "skillModifier", Text::tr("Skill"), Steps());
    int damage = defaulted(&damage, "damageModifier", Text::tr("Damage"), Steps{0, 3});
    bool declinesLethalHits = defaulted(&declinesLethalHits, "declineLethalHits", Text::tr("No Lethal Hits"), Flag());

    void applyTo(Weapon& weapon) const;
};

} // namespace tableside::warhammer
