#pragma once

#include <QRegularExpression>

namespace tableside::warhammer::grammar {

using Pattern = QRegularExpression;
using Match = QRegularExpressionMatch;

// Both ignore letter case. A name in angle brackets, such as <stats>, stands for a fragment that pattern.cpp lists.
Pattern whole(const char* pattern);
Pattern part(const char* pattern);

// The words are about an attack's dice or characteristics, so they must be either read or reported as unread.
bool mentionsDice(const QString& words);
// The words are about dice or OC. No others can give an effect.
bool mayChangeSomething(const QString& words);

QString titleCase(const QString& words);

} // namespace tableside::warhammer::grammar
