#pragma once

#include "rules/warhammer/effects/effect.h"

namespace tableside::warhammer {

// Turns the English text of an ability, in either edition's wording, into effects.
Reading readAbility(const QString& text);

// The text without the markup that catalogues use, for a person to read.
QString plainText(const QString& text);

} // namespace tableside::warhammer
