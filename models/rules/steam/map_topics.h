#pragma once

#include "rules/core/game.h"
#include "rules/steam/table.h"

// What the rules reference says of maps. It is made from their data, so it cannot disagree with the books.
namespace tableside::steam {

// It is empty where all eight are in play.
Text newCitiesText(const Map& map);
QMap<QString, Text> ruleValuesOf(const Table& table);
// There is one for each built-in map, and one for the map in play if it is any other.
QList<RuleList> mapTopics(const Map& inPlay);

} // namespace tableside::steam
