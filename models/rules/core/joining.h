#pragma once

#include "rules/core/field.h"

// A setup's `start`, with which a table joins a game under way.
namespace tableside {

// What `start.players` gives for each seat. It is empty for a seat that is left out.
std::vector<Reader> startingNumbers(const Players& players, const Reader& start);
Field joiningField(QList<Field> parts);

} // namespace tableside
