#pragma once

#include "rules/warhammer/army/army.h"
#include "rules/warhammer/effects/effect.h"

namespace tableside::warhammer {

// A rule that a unit brings to an attack, and where it has it from.
struct HeldRule {
    QString key;
    Ability ability;
    Reading reading;
    Text name;
    Text holder;            // It is a unit's name, or words such as "army rule".
    QList<int> lines;       // These lines of the squad bear it. With none, all do.
    int woundsLeft = 0;     // Its bearers have this many, or with 0 as many as the whole unit.
    bool isFriends = false; // It is another unit's, so only what reaches other units counts.
    bool isArmys = false;
    bool lacksBearer = false; // The list does not say which of several models bears it.
    QStringList declared;     // These switches of it are on already.
    QString declaredOption;

    // Makes a rule of the battle itself, or of the players' taps.
    static HeldRule of(const QString& key, const Text& name, Effect effect);
    // Whether the list has worked this change into its profiles already.
    bool isInProfile(const Effect& effect, const Change& change) const;
    // Effects that hang on the same words share a switch, and the first of them gives it its id.
    QString switchId(const Effect& effect) const;
};

// One unit in an attack, as far as rules ask about it.
struct Combatant {
    QList<HeldRule> rules;
    QStringList keywords;
    bool isLed = false;
    bool isBelowStarting = false;
    bool isBelowHalf = false;
    bool isShocked = false;
    bool isOnMarker = false;
    int woundsLeft = std::numeric_limits<int>::max();
    // A bare profile has no lines, so each of its rules reaches all of it, whoever may receive that rule.
    bool isSquad = false;
    QList<QStringList> lineKeywords; // These are each line's own, with its unit's name and its model's.
    QList<int> lineToughness;        // It is 0 for the dead, and for a leader behind a bodyguard.
};

// Whether one of the phrases is made up of these keywords alone.
bool fitsKeywords(const QStringList& phrases, const QStringList& keywords);
// Whether the unit is among those that the effect can help.
bool isReached(const Combatant& unit, const HeldRule& rule, const Effect& effect);
// Whether the effect helps this line of a unit that it reaches.
bool helpsLine(const Combatant& unit, const HeldRule& rule, const Effect& effect, int line);
// Whether the conditions on the two units hold. Being on a marker is left to needsSwitch().
bool holdsBetween(const Combatant& own, const Combatant& foe, const HeldRule& rule, const Effect& effect);
// Whether the effect waits for the players' word.
bool needsSwitch(const Combatant& own, const Combatant& foe, const HeldRule& rule, const Effect& effect);
// Lists the changes that are in force on one line of a unit outside any attack, for its OC and its Feel No Pain.
QList<Change> standingChanges(const Combatant& unit, Role role, int line);

} // namespace tableside::warhammer
