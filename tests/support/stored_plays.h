#pragma once

#include "journal/journal.h"

namespace tableside {

// Stores a finished Age of Steam play in which each player scores three times their number. Returns its id.
QString storeSteamResult(Journal& journal, const QStringList& names, const QList<int>& incomes,
                         const QString& map = "rust-belt");
// The id of the player who goes by this name.
QString playerNamed(Journal& journal, const QString& name);

} // namespace tableside
