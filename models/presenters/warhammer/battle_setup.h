#pragma once

#include "journal/journal.h"

namespace tableside::warhammer {

// Adds the saved armies and mission packs to a new battle's fields. Each player starts on their last army, and the
// table on the edition, mission, clock and depth of its last battle.
QList<Field> withSavedChoices(Journal& journal, const Players& players, QList<Field> fields);

} // namespace tableside::warhammer
