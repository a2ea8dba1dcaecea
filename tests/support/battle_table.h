#pragma once

#include "rules/warhammer/attack/attack.h"
#include "support/test_table.h"

namespace tableside {

// Red has the sample Lantern Company and Blue the Mirefen Brood, each so many times over. `more` is the inside of a
// setup, with single quotes. Its `edits` replace fields of the units that they name.
TestTable newBattle(const QString& more = {}, int copies = 1);
// The same, joined in Red's turn.
TestTable battleAt(const QString& phase, const QString& more = {}, int round = 2);
// As the battle would fill it in now.
warhammer::Attack attackOf(TestTable& table, const QString& unit, const QString& target);

} // namespace tableside
