#pragma once

#include "rules/core/play.h"

namespace tableside {

// Seeded random plays of a game, with overrides, that between them have an entry for every one of its forms.
struct EveryEntry {
    QList<Play> plays;
    QStringList missed; // These are the forms that no play found a use for.
};
EveryEntry everyEntryOf(const Game& game, unsigned seed);
// What tells one form of a game from the others.
QString formName(const Prompt& form);

} // namespace tableside
