#pragma once

#include "support/test_table.h"

namespace tableside {

// Red has the sample Lantern Company and Blue the Mirefen Brood, each so many times over. `more` is the inside of a
// setup, with single quotes.
TestTable newBattle(const QString& more = {}, int copies = 1);
// The same, joined in Red's turn.
TestTable battleAt(const QString& phase, const QString& more = {}, int round = 2);

} // namespace tableside
