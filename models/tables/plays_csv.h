#pragma once

#include "journal/database.h"

namespace tableside {

// Returns every play that is not deleted, oldest first, with a row for each of its players.
QByteArray playsCsv(Database& database);

} // namespace tableside
