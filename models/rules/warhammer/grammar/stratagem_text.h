#pragma once

#include "rules/warhammer/effects/effect.h"

namespace tableside::warhammer {

// What the WHEN and EFFECT parts of a stratagem say. A text with no such headings is all effect.
struct StratagemText {
    QList<Phase> phases;
    Turn turn = Turn::Any;
    Reading reading; // Its effects are for the unit that the stratagem is used on.
};

StratagemText readStratagemText(const QString& text);

} // namespace tableside::warhammer
