#pragma once

#include "rules/warhammer/grammar/sentence.h"

namespace tableside::warhammer::grammar {

// What holds at the start of a sentence. That is `base`, unless its words refer back to the sentence before.
Context inheritedBy(const QString& words, const Context& base, const Sentence& previous);

// An effect can take the place of changes of its own kinds only. A better re-roll takes the place of a worse one
// anyway.
bool canReplace(const Effect& effect, const QList<Effect>& others);

} // namespace tableside::warhammer::grammar
