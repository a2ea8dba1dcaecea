#pragma once

#include "rules/core/prompt.h"

namespace tableside {

// Returns the prompts that a seat may answer: its own, those for the whole table, and of another player's the choices
// that name it. A watcher has none.
QList<Prompt> promptsFor(std::optional<Seat> seat, const QList<Prompt>& prompts, const Players& players);
// Returns whether each value is as it was `shown`, or is one that its field offers.
bool fitsForm(const QList<Field>& fields, const QJsonObject& values, const QJsonObject& shown);
// Returns whether the entry is a choice of one of the prompts, or a prompt's form filled in with offered values.
bool answersOneOf(const QList<Prompt>& prompts, const QJsonObject& entry);

} // namespace tableside
