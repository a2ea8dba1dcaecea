#pragma once

#include "rules/warhammer/battle/battle.h"

namespace tableside::warhammer {

// All that can be asked now. The first is what the table should answer next, and has the reminders.
QList<Prompt> battlePrompts(const Battle& battle);

} // namespace tableside::warhammer
