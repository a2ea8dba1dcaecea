#pragma once

#include "rules/warhammer/army/army.h"
#include "rules/warhammer/grammar/pattern.h"

// The small steps by which the parts of a datasheet that change no dice are read.
namespace tableside::warhammer::grammar {

// Gives the text with no markup, and with one kind of each quote and dash.
QString plainWords(const QString& text);
Match firstMatch(const QList<Ability>& abilities, const Pattern& pattern);
// Splits a list of names or keywords, whether it has bullets or commas.
QStringList phrasesIn(const QString& list);

} // namespace tableside::warhammer::grammar
