#pragma once

#include "support/test_table.h"

namespace tableside {

// A unit of alike models with no save. `more` replaces its fields, and is the inside of JSON with single quotes.
QJsonObject inventedUnit(const QString& name, int models, int wounds, const QString& more = {});
QJsonObject withAbility(QJsonObject unit, const QString& name, const QString& text = {});
// Every model gets a gun with one attack that hits on 3+, at S4.
QJsonObject withGun(QJsonObject unit, const QString& name, int damage = 1);
// Red and Blue are deploying. `more` is the inside of the setup, and `rules` are Red's army rules.
TestTable inventedBattle(const QJsonArray& red, const QJsonArray& blue, const QString& more = {},
                         const QJsonArray& rules = {});

} // namespace tableside
