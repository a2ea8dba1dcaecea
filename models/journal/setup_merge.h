#pragma once

#include "rules/core/play.h"

namespace tableside {

// A three-way merge of a game's remembered setup. It carries the change from `before` to `after` into `stored`, and
// leaves alone what other plays have put there. `play` is the one that made the change.
QJsonObject mergeRememberedSetup(const QJsonObject& stored, const QJsonObject& before, const QJsonObject& after,
                                 const Play& play);

} // namespace tableside
