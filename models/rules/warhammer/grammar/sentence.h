#pragma once

#include "rules/warhammer/grammar/context.h"

namespace tableside::warhammer::grammar {

// What a sentence said, and what it leaves for a later sentence to refer to.
struct Sentence {
    Reading reading;
    Context setting; // It held before the sentence described an attack.
    Context attack;  // It held just after that.
    Context last;    // It held at the end.
};

Sentence readSentence(const QString& words, const Context& context);

} // namespace tableside::warhammer::grammar
