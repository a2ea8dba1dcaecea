#pragma once

#include "rules/core/prompt.h"

namespace tableside {

// The prompts that a seat may answer: its own, and those that are for the whole table. A watcher has none.
QList<Prompt> promptsFor(std::optional<Seat> seat, const QList<Prompt>& prompts, const Players& players);
// Whether the entry is one of their choices, or one of their forms filled in with values that it offers.
bool answersOneOf(const QList<Prompt>& prompts, const QJsonObject& entry);

} // namespace tableside
