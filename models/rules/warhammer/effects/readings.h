#pragma once

#include "rules/warhammer/army/army.h"
#include "rules/warhammer/effects/effect.h"

namespace tableside::warhammer {

// Readings are kept by the key of their text, so one serves every unit that has the same words.
using Readings = QMap<QString, Reading>;
inline auto readingsType()
{
    return MapOf{Words{40}, ObjectOf<Reading>()};
}

// Markup, letter case and spacing do not change the key. An ability with no text is known by its name.
QString textKey(const Ability& ability);
// A stratagem that a player added has no text, so its reading is kept under its name.
inline QString stratagemKey(const QString& name)
{
    return textKey({name});
}

// The core rules, such as Feel No Pain 5+ or Deep Strike, are applied by name, and their texts are never read.
bool isCoreRule(const Ability& ability);

// The player's correction if there is one, and otherwise what the grammar makes of the text.
Reading readingOf(const Ability& ability, const Readings& corrections);

// An `odds` input has no profile to hold a core rule, so there its text is read, or else its name as if it were one.
Reading readingOfBareAbility(const Ability& ability);

// Reads all of an army's abilities and rules. Those that have nothing to do with attacks or OC are left out.
Readings readingsOf(const Army& army, const Readings& corrections);

// What the players have corrected is part of the remembered setup, which a new battle starts from.
struct Corrections : Fields<> {
    Readings byText = optional(&byText, "corrections", {}, readingsType(), hidden);
};

} // namespace tableside::warhammer
