#pragma once

#include "rosters/selection.h"

// A unit taken apart into groups of like models, on its way from a selection to a Unit.
namespace tableside::warhammer {

struct Carried {
    QStringList names; // Each mode of the weapon has a name.
    int number = 0;
};

struct ModelGroup {
    QString name;
    int models = 0;
    QList<Statline> statlines;
    QList<Carried> carried;
    QList<Carried> borne; // These are the abilities that some of the unit's models lack.
    Profile profile;
    QList<ConditionalSave> conditionalSaves;
};

struct HeldAbility {
    Ability ability;
    int group = -1; // -1 where the unit itself has it
    bool isRule = false;
    bool isOnEveryModel = true; // This refers to its group if it has one, or else to the unit.
    bool isPicked = false;      // It comes with wargear or an enhancement, and not with the datasheet.
    int number = 1;
};

struct UnitParts {
    QList<ModelGroup> groups;
    QList<HeldAbility> abilities;
};

// `hasModifiersApplied` says that the list's builder has changed the profiles for the wargear that was picked.
Unit unitFrom(const Selection& selection, bool hasModifiersApplied = false);

bool holdsWeapon(const Selection& selection);
// Returns whether a shared rule of this name only explains a weapon ability.
bool isWeaponGlossary(const QString& rule);
QStringList sentencesOf(const Ability& ability);
// Returns whether the sentence has a word such as "while" or "once per", so that it does not always hold.
bool namesCondition(const QString& sentence);
// Gives the groups what the list puts on the unit and not on a model. Warns where it has to choose.
void handOutUnitWargear(const QList<Carried>& wargear, QList<ModelGroup>& groups, Unit& unit);
// Gives each group the abilities that only some of the unit's models have.
void findBearers(UnitParts& parts, const Unit& unit);
// Marks the abilities whose changes to characteristics the profiles already include.
void markAbilitiesInProfiles(const UnitParts& parts, Unit& unit, bool hasModifiersApplied);

// Sets the saves that always hold on each group's profile, and lists the others apart.
void readSaves(UnitParts& parts, Unit& unit);
// Returns the loadouts in the order in which their models die. Warns where it has to share weapons out.
void addLoadouts(const QList<ModelGroup>& groups, Unit& unit);

} // namespace tableside::warhammer
