#pragma once

#include "rules/warhammer/attack/attack.h"

#include <QJsonObject>

namespace tableside {

// A seeded attack that mixes every ability, modifier and setting, as `tableside odds` takes it.
QJsonObject randomAttack(unsigned seed);
// The same, but its weapons also have what only units' rules can give, under `byRules`, which the command does not
// take.
QJsonObject randomAttackWithRules(unsigned seed);
warhammer::Attack readAttackWithRules(const QJsonObject& given);

} // namespace tableside
