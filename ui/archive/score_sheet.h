#pragma once

#include "rules/core/game.h"

namespace tableside {

enum class SheetFormat { Png, Pdf };

// These draw the scores on one page, in dark ink on white whatever the theme.
QByteArray scoreSheet(const State& state, const QString& title, const QString& day, SheetFormat format);

} // namespace tableside
