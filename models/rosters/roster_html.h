#pragma once

#include "rules/warhammer/army/army.h"

namespace tableside::warhammer {

// Reads the web page that BattleScribe exports. It lists a unit as BattleScribe's text does, with tables of statistics
// below.
Army readRosterHtml(const QString& page);

} // namespace tableside::warhammer
