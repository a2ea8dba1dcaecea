#pragma once

#include "rules/neutronium/universe.h"

// The book's own ways to win are only reminders: the table ends the universe and names the winner.
namespace tableside::neutronium {

enum class Goal { None, FirstUniverse, MegaStructure };
QList<Goal> goalsReached(const Universe& universe);
void noteNewGoals(const Universe& universe, const QList<Goal>& before, Referee& referee);
Texts goalNotes(const Universe& universe);
Texts goalsChecklist(const Universe& universe);

} // namespace tableside::neutronium
