#pragma once

#include "rules/core/play.h"

// These build what a phone is sent. It is all words and values, because the page holds no rules or text of its own.
namespace tableside {

QJsonObject pageWords();
// Returns what everyone at the table may see. `prompts` are those of the play's present state.
QJsonObject tableView(const Play& play, const QList<Prompt>& prompts);
// Says what a draft would do, or why it would be refused.
Text previewOf(const Play& play, Seat seat, const QJsonObject& entry);

} // namespace tableside
