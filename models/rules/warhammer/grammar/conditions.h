#pragma once

#include "rules/warhammer/grammar/context.h"

namespace tableside::warhammer::grammar {

// Reads a clause that says when or for how long, such as "once per battle". It gives false for any other clause.
bool readTiming(const QString& clause, Context& context);

// Reads a clause that opens with "if", "while", "each time" or the like. What the app cannot know becomes an ask.
bool readCondition(const QString& clause, Context& context);

// Reads a clause in which a player picks, pays or rolls, on which the rest of the rule then hangs.
bool readDecision(const QString& clause, Context& context);

} // namespace tableside::warhammer::grammar
