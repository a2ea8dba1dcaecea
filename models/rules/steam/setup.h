#pragma once

#include "rules/core/field.h"
#include "rules/steam/table.h"

namespace tableside::steam {

Table setUpTable(const Reader& setup, Referee& referee);
QList<Field> setupFields(const Players& players, const Reader& setup);
Texts checklistFor(const Table& table);
// What no source settles on this map.
Texts openRulesOf(const Table& table);

Field phaseField(const Table& table);

} // namespace tableside::steam
