#pragma once

#include "support/test_table.h"

namespace tableside {

// Red, Blue, Green and so on, joining a game in round 2 at a phase. `players` holds their numbers, as in a setup.
TestTable steamAt(const QString& phase, const QString& players = {}, int count = 3, int round = 2,
                  const QString& map = "rust-belt");
TestTable newSteamTable(int count = 3, const QString& map = "rust-belt");
QStringList colourNames(int count);

} // namespace tableside
