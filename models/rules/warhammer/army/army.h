#pragma once

#include "rules/core/reader.h"

// An army as its list gives it. Characteristics stay text, as printed, since a list may have dice, "*" or nothing.
namespace tableside::warhammer {

struct WeaponSheet {
    QString name;
    int models = 1; // how many the unit carries
    QString range;
    QString attacks;
    QString skill;
    QString strength;
    QString ap;
    QString damage;
    bool isMelee = false;
    QStringList abilities;
    QString modeOf; // shared by the modes of one weapon, of which only one fires

    bool operator==(const WeaponSheet&) const = default;
};

struct Profile {
    QString name; // differs from that of every other profile in the unit
    int models = 1;
    QString move;
    QString toughness;
    QString save;
    QString wounds;
    QString leadership;
    QString control;
    std::optional<int> invulnerable;
    std::optional<int> feelNoPain;

    bool operator==(const Profile&) const = default;
};

// Models that are alike in profile and weapons.
struct Loadout {
    QString profile;
    int models = 1;
    QStringList weapons;   // the names of what each model carries: twice for two, and every mode
    QStringList abilities; // These models have the unit's abilities of these names, and some other models do not.

    bool operator==(const Loadout&) const = default;
};

// A save that holds only at times, so the player switches it on.
struct ConditionalSave {
    enum class Kind { Invulnerable, FeelNoPain, FeelNoPainMortal };

    Kind kind = Kind::Invulnerable;
    int value = 0;
    QString source;    // the ability's name
    QString condition; // in the list's words
    QString profile;   // empty for the whole unit

    bool operator==(const ConditionalSave&) const = default;
};

struct Ability {
    QString name; // with its amount, as in "Deadly Demise D3"
    QString text;
    bool isInProfile = false; // The unit's profiles already include what it always does to their characteristics.
    QString listedUnder;      // A heading such as "Orders" marks it as one of several that a player picks from.

    bool operator==(const Ability&) const = default;
    Text inFull(const Text& title) const
    {
        return text.isEmpty() ? title : Text::tr("%1: %2").with(title, text.simplified());
    }
};

struct Unit {
    QString name;
    int points = 0;
    int models = 0;
    QStringList keywords;
    QList<Ability> abilities;
    QList<Profile> profiles;
    QList<WeaponSheet> weapons;
    QList<Loadout> loadouts; // in the order in which they die
    QList<ConditionalSave> conditionalSaves;
    std::optional<int> leads; // the place in the army of the unit that it joins
    Texts warnings;

    // A loadout with no weapons for each profile that has models.
    QList<Loadout> loadoutsByProfile() const;
    bool hasKeyword(const QString& keyword) const;
    // The first of that name, in any case and with any amount after it.
    const Ability* ability(const QString& name) const;
};

struct Army {
    QString name;
    QString edition; // "10" or "11"; empty if the list does not say
    QString faction;
    int points = 0;
    QList<Unit> units;
    Texts warnings;
    QString detachment;
    QList<Ability> rules; // These belong to the army or its detachment, and to no one unit.

    // Its rules, then the abilities of each unit.
    QList<Ability> allAbilities() const;
};

inline constexpr int mostUnits = 200;

// The number in "3+", "6\"" or "-1". None for dice, "*", "-" and "N/A".
std::optional<int> plainNumber(const QString& characteristic);

// This is the JSON that `tableside roster --json` prints, and in which armies are stored.
QJsonObject toJson(const WeaponSheet& weapon);
QJsonObject toJson(const Army& army);
Army readArmy(const Reader& fields);

} // namespace tableside::warhammer
