#pragma once

#include "rules/core/field.h"
#include "rules/steam/table.h"

namespace tableside::steam {

// The map as the picker offers it. The value is its id, or the whole of it.
Option optionFor(const Map& map, const QJsonValue& value);
Table setUpTable(const Reader& json, Referee& referee);
QList<Field> setupFields(const Reader& setup);
Texts checklistFor(const Table& table);
// Names the rules of this map that no source settles.
Texts openRulesOf(const Table& table);

} // namespace tableside::steam
