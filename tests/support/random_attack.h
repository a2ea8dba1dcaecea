#pragma once

#include <QJsonObject>

namespace tableside {

// A seeded attack that mixes every ability, modifier and setting, as `tableside odds` takes it.
QJsonObject randomAttack(unsigned seed);

} // namespace tableside
