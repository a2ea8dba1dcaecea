#pragma once

#include "rules/core/field.h"

namespace tableside::history {

// Names from players' reports, to save typing. They are not the cards, so nothing else is taken from them.

QList<Option> suggestedEmpires(int epoch);
QList<Option> suggestedRegions();
QList<Option> suggestedEvents();
Text aboutSuggestions();

} // namespace tableside::history
