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
    Profile profile;
    QList<ConditionalSave> conditionalSaves;
};

struct HeldAbility {
    Ability ability;
    int group = -1; // -1 where the unit itself has it
    bool isRule = false;
    bool isOnEveryModel = true; // This refers to its group if it has one, or else to the unit.
};

struct UnitParts {
    QList<ModelGroup> groups;
    QList<HeldAbility> abilities;
};

Unit unitFrom(const Selection& selection);

// Sets the saves that always hold on each group's profile, and lists the others apart.
void readSaves(UnitParts& parts, Unit& unit);
// Returns the loadouts in the order in which their models die. Warns where it has to share weapons out.
void addLoadouts(const QList<ModelGroup>& groups, Unit& unit);

} // namespace tableside::warhammer
