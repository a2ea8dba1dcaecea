#pragma once

#include "rules/warhammer/effects/effect.h"

#include <QRegularExpression>

namespace tableside::warhammer {

// One way of typing one thing, such as "Str 4" for Strength.
struct Spelling {
    enum class Kind {
        Characteristic, // A line that has one is a profile, and not a unit's name.
        Extra,          // It may also follow a name.
        AlsoAName       // Units and weapons have it in their names, as in "Heavy bolter", so there it is not read.
    };

    Kind kind;
    QString key; // It is the field of `tableside odds` that it fills.
    QRegularExpression pattern;
    QString value; // In it, "$1" and "$2" stand for the pattern's groups.
};

// All of these are matched at the start of a word, in lower case. The first that fits counts.
const QList<Spelling>& spellingsFor(Role role);

// The six numbers of a weapon or of a model, as a datasheet prints them. Each group is named for its key.
const QRegularExpression& datasheetRow(Role role);

// A number or dice with no label.
const QRegularExpression& bareAmount();

// The keywords of the core rules. The first few are those that weapons most often ask about.
const QStringList& coreKeywords();

// Lists the keywords that the Anti abilities among these name.
QStringList keywordsNamedBy(const QStringList& abilities);

// Matches the keyword as a word of the target's line.
Spelling spellingOfKeyword(const QString& keyword);

} // namespace tableside::warhammer
