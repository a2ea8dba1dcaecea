#pragma once

#include "rosters/text_lines.h"

// Chat programs strip the indents that tell a model from its weapons. This puts them back.
namespace tableside::warhammer {

enum class IndentStyle {
    Nested,
    FlatRuns, // Only the first of a model's weapons has a bullet.
    Flat,
};

IndentStyle indentStyleOf(const QList<ListLine>& lines);
// Indents a unit's weapons under its models. Returns true if it had to guess which lines are models.
bool restoreIndents(QList<ListLine>& lines, const QString& unit, IndentStyle style);

} // namespace tableside::warhammer
