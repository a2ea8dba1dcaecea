#pragma once

#include "presenters/view.h"
#include "rules/warhammer/typed/typed_line.h"

// A typed line can be written by taps alone.
namespace tableside::warhammer {

// A box for each characteristic, and one for all else. A tap calls act("ask", key).
Buttons wordBoxes(const TypedLine& line, int weapon);

// The usual values for a box. A tap calls act("edit", text) with the whole line as it would then be. `keywords` and
// `sizes` are offered besides the usual ones.
Buttons wordAnswers(const TypedLine& line, int weapon, const QString& key, const QStringList& keywords,
                    const QList<int>& sizes);

} // namespace tableside::warhammer
