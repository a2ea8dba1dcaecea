#pragma once

#include "rules/core/field.h"
#include "rules/steam/table.h"

namespace tableside::steam {

Table setUpTable(const Reader& json, Referee& referee);
QList<Field> setupFields(const Reader& setup);
Texts checklistFor(const Table& table);
// What no source settles on this map.
Texts openRulesOf(const Table& table);

} // namespace tableside::steam
