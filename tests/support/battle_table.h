#pragma once

#include "rules/warhammer/attack/attack.h"
#include "support/test_table.h"

namespace tableside {

// Red has the sample Lantern Company and Blue the Mirefen Brood, each so many times over. `more` is the inside of a
// setup, with single quotes. Its `edits` replace fields of the units that they name, or of the army of Red or Blue.
TestTable newBattle(const QString& more = {}, int copies = 1);
// The same, joined in Red's turn.
TestTable battleAt(const QString& phase, const QString& more = {}, int round = 2);
// The sample mission pack, as a part of a setup.
QString samplePack();

// These are `edits` that give both armies invented rules of every kind.
QString richRules();
// As the battle would fill it in now.
warhammer::Attack attackOf(TestTable& table, const QString& unit, const QString& target, const QString& options = "{}");

} // namespace tableside
