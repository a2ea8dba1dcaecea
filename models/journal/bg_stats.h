#pragma once

#include "journal/journal.h"

// Plays for the Board Game Stats app. Its file has no published schema, and no import has been tried.
namespace tableside {

// Returns the play as a .bgsplay file.
QByteArray bgStatsFile(Journal& journal, const QString& uuid);
// Returns the link that opens the import dialog of BG Stats.
QString bgStatsLink(Journal& journal, const QString& uuid);

} // namespace tableside
