#pragma once

#include <QRegularExpression>

namespace tableside::warhammer::grammar {

// A match counts as true if the words fitted.
struct Match : QRegularExpressionMatch {
    explicit operator bool() const { return hasMatch(); }
    // Whether the group holds any words.
    bool has(auto group) const { return capturedLength(group) > 0; }
};

struct Pattern : QRegularExpression {
    explicit Pattern(const QString& expression)
        : QRegularExpression(expression, CaseInsensitiveOption)
    {
    }
    Match match(const QString& words, qsizetype from = 0) const { return {QRegularExpression::match(words, from)}; }
};

// Both ignore letter case. A name in angle brackets, such as <stats>, stands for a fragment that pattern.cpp lists.
Pattern whole(const char* pattern);
Pattern part(const char* pattern);

// The words are about an attack's dice or characteristics, so they must be either read or reported as unread.
bool mentionsDice(const QString& words);
// The words are about dice or OC. No others can give an effect.
bool mayChangeSomething(const QString& words);

// The words hold an "or" that joins alternatives, so no part of them is sure to hold.
bool hasAlternatives(const QString& words);

QString titleCase(const QString& words);

} // namespace tableside::warhammer::grammar
