#pragma once

#include "journal/journal.h"

// Plays for the Board Game Stats app. Its file has no published schema, and no import has been tried.
namespace tableside {

// A .bgsplay file.
QByteArray bgStatsFile(Journal& journal, const QString& uuid);
// The link that opens that app's import dialog.
QString bgStatsLink(Journal& journal, const QString& uuid);

} // namespace tableside
