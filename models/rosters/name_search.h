#pragma once

#include <QStringList>

// Compares what was typed with a name, word by word.
namespace tableside::warhammer {

// A score from this one up needed no slip of spelling.
inline constexpr int spelledScore = 1000;
// A score from this one up is for the whole name.
inline constexpr int wholeNameScore = 2000;

// Returns the words in lower case, without accents, punctuation or a tag such as "[Legends]".
QStringList searchWords(const QString& name);
// Returns 0 if some word of the query is not in the name.
int wordsScore(const QStringList& query, const QStringList& name);
// Returns a key that a name shares with its plural.
QString singularKey(const QString& name);

} // namespace tableside::warhammer
