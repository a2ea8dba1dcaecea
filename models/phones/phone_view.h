#pragma once

#include "rules/core/play.h"

// What a phone is sent. It is all words and values: the page holds no rules and no text of its own.
namespace tableside {

QJsonObject pageWords();
// What everyone at the table may see. `prompts` are the state's own.
QJsonObject tableView(const Play& play, const QList<Prompt>& prompts);
// What a draft would do, or why it would be refused.
Text previewOf(const Play& play, Seat seat, const QJsonObject& entry);

} // namespace tableside
