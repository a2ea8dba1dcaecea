#pragma once

#include "rules/dice/roll.h"
#include "rules/warhammer/edition.h"

namespace tableside::warhammer {

using dice::Distribution;
using dice::Roll;

enum class Reroll { None, Ones, Failed, Noncritical };
inline constexpr std::array rerollIds{"none", "ones", "failed", "noncritical"};

// On a D6, a need that no face meets.
inline constexpr int impossible = 7;

// A weapon's abilities as they stand against one target.
struct Abilities {
    int anti = impossible;
    int blast = 0;
    int cleave = 0;
    Roll melta;
    Roll rapidFire;
    Roll sustainedHits;
    bool assault = false;
    bool conversion = false;
    bool devastating = false;
    bool extraAttacks = false;
    bool hazardous = false;
    bool heavy = false;
    bool ignoresCover = false;
    bool indirectFire = false;
    bool lance = false;
    bool lethalHits = false;
    bool oneShot = false;
    bool pistol = false;
    bool precision = false;
    bool psychic = false;
    bool torrent = false;
    bool twinLinked = false;
    QStringList unknown;

    // When a weapon has an ability twice, the better copy counts.
    static Abilities read(const QStringList& printed, const QStringList& targetKeywords = {});
};

// Models of the target that are alike.
struct Group {
    QString name;
    int models = 1;
    int wounds = 1;
    int save = impossible;
    int invulnerable = impossible;
    int feelNoPain = impossible;
    int feelNoPainMortal = impossible;
    int woundsLost = 0; // by its first model
    int damageReduction = 0;
    bool halvesDamage = false;
    bool isCharacter = false;
    int toughness = 0; // its own, if it differs from the unit's
    Reroll rerollSaves = Reroll::None;

    int woundsLeft() const { return models * wounds - woundsLost; }
    bool operator==(const Group&) const = default;
};

// How each need came about, such as "S5 against T4: 3+", "Lance: 2+".
struct Reasons {
    Texts attacks;
    Texts hit;
    Texts wound;
    Texts save;
    Texts damage;
};

struct Weapon {
    QString name;
    int models = 1;
    Roll attacks;
    int skill = impossible;
    int strength = 1;
    int ap = 0; // how much it worsens a save
    Roll damage;
    bool isMelee = false;
    Abilities abilities;

    // For each of these, more is better.
    int hitModifier = 0;
    int woundModifier = 0;
    int skillModifier = 0;
    int damageModifier = 0;
    Reroll rerollHits = Reroll::None;
    Reroll rerollWounds = Reroll::None;
    Reroll rerollDamage = Reroll::None;
    int criticalHitOn = 6;
    int criticalWoundOn = 6;
    bool declinesLethalHits = false;
    int criticalWoundAp = 0;
    int criticalWoundDamage = 0;
    // Each re-rolls one die among all of this weapon's: a failed one, or a damage roll below the mean.
    bool rerollsOneHit = false;
    bool rerollsOneWound = false;
    bool rerollsOneDamage = false;
    // Each drops the penalties and keeps the bonuses.
    bool ignoresHitModifiers = false;
    bool ignoresSkillModifiers = false;
    bool ignoresWoundModifiers = false;

    // Some defences hold against certain weapons only, so a weapon can meet the target differently from the others.
    std::vector<Group>
        groupsMet; // When it is not empty, it stands for the target's groups, with the same models and W.
    int toughnessModifier = 0;
    bool meetsCover = false;
    bool meetsStealth = false;

    // The rules behind the numbers above, which each explanation begins with.
    std::shared_ptr<const Reasons> sources;
};

struct Target {
    int toughness = 1;
    QStringList keywords;
    std::vector<Group> groups; // in the order in which they take attacks

    int models() const { return sumOf(groups, &Group::models); }
    int woundsLeft() const { return sumOf(groups, &Group::woundsLeft); }
};

struct Situation {
    bool cover = false;
    bool halfRange = false;
    bool stationary = false;
    bool movedLittle = false;
    bool charged = false;
    bool notVisible = false;
    bool spotter = false;
    bool overwatch = false;
    bool stealth = false;   // Every model of the target has it.
    bool longRange = false; // The target is far enough for Conversion.

    static Situation read(const Reader& fields);
};

// One unit's weapons into one unit.
struct Attack {
    Edition edition;
    std::vector<Weapon> weapons;
    Target target;
    Situation situation;
    Roll mortalWounds; // dealt last
    QStringList ignoredFields;
    bool holdsHazards = false; // The unit has other targets, and tests Hazardous after the last.

    // Reads the JSON that `tableside odds` takes, and refuses an attack that is past the limits.
    static Attack read(const Reader& fields);
    void checkLimits() const;
    QStringList ignoredAbilities() const;
};

inline constexpr int largestCharacteristic = 200;

Weapon readWeapon(const Reader& fields, const QStringList& targetKeywords);
Roll readRoll(const Value& value, int least);
// Reads a list of words, or one text with commas between them.
QStringList readWords(const Value& list);
Text textOf(const Roll& roll);
// "3+", or a dash for a need that no die meets.
Text needText(int need);

} // namespace tableside::warhammer
