#pragma once

#include <QList>

namespace tableside {

// Marks a SQLite file as ours: "TBSD".
inline constexpr int applicationId = 0x54425344;

// Step N takes a database from version N to N + 1. A released step never changes.
const QList<QList<const char*>>& schemaSteps();

} // namespace tableside
