#pragma once

#include "journal/journal.h"
#include "rules/steam/map.h"

// The maps that the user has made or opened, kept beside their plays.
namespace tableside::steam {

// In the order of their names.
QList<Map> savedMaps(Journal& journal);
// Offers every map in a new play's fields: those played lately, the usual one, the user's own, then the rest.
QList<Field> withSavedMaps(Journal& journal, const Players& players, QList<Field> fields);
// In place of the one with its id, if there is one.
void saveMap(Journal& journal, const Map& map);
void deleteMap(Journal& journal, const QString& id);
// `edited` is the original, perhaps with a first change.
Map copyOfMap(const Map& original, Map edited, const QList<Map>& known);
// Saves the file's map unless it is known already. Returns its id, and the keys that were left out.
std::pair<QString, StrayKeys> takeInMapFile(Journal& journal, const QByteArray& bytes);

} // namespace tableside::steam
