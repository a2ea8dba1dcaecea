#pragma once

#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

Battle setUpBattle(const Reader& json, Referee& referee);
QJsonObject pinnedSetupOf(const Battle& battle);
QList<Field> battleSetupFields(const Reader& setup);
Texts battleChecklist(const Battle& battle);
// The name by which a unit of the list stands alone. It is given one if it has none yet.
QString idOf(Battle& battle, Seat owner, int unit);

} // namespace tableside::warhammer
