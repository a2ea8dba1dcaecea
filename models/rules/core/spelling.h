#pragma once

#include "rules/core/lists.h"

#include <QString>

namespace tableside {

// What is left of a name once case, spacing and Unicode form are set aside. Equal keys are the same name.
QString nameKey(const QString& name);

// The first item whose `name` is the same name, or null.
auto* firstNamed(auto& items, const QString& name)
{
    return firstWith(items, nameKey(name), [](const auto& item) { return nameKey(item.name); });
}

// The letters and digits of a keyword in lower case, so that "First Move" is "first-move".
QString wordKey(QStringView word);

// Whether one slip of the fingers turns one word into the other: a letter added, lost, changed or swapped.
bool oneSlipApart(QStringView one, QStringView other);

// The characters that a person would count: an emoji, or a letter with its accents, is one.
int characterCount(QStringView text);

// A limit on characters also allows only this many UTF-16 code units for each, since accents can be piled without end.
inline constexpr int mostUnitsPerCharacter = 32;

// The longest start of the text that is within a limit of `count` characters. It never splits a character.
QString firstCharacters(const QString& text, int count);

// A user's text cut to a length that a message can quote, with control characters made harmless.
QString excerpt(const QString& text);

} // namespace tableside
