#pragma once

#include "journal/journal.h"

// A backup is a compact copy of the database, so it has no size limit and an old one migrates like any other.
namespace tableside {

// Replaces the file whole, or not at all.
void writeBackup(Journal& journal, const QString& path);
// Adds what the backup has and the journal lacks, all of it or none. Returns how many plays were added or extended.
int restoreBackup(Journal& journal, const QString& path);

} // namespace tableside
