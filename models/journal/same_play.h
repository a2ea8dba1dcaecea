#pragma once

#include "journal/record.h"

namespace tableside {

// Returns whether `stored` has all that `given` says. What storing adds may be missing from `given`: the times of
// entries, the players' ids and colours, and the pinned parts of the setup.
bool isSamePlay(const Record& stored, const Record& given);

// Returns the setup as it is stored: pinned, and with each player as an object. A player without an id stays so.
QJsonObject setupToStore(const Play& play);

} // namespace tableside
