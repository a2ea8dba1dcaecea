#pragma once

#include "rosters/selection.h"

#include <QRegularExpression>

// A pasted list: names, counts and points, with no statistics.
namespace tableside::warhammer {

struct ListedUnit {
    Selection selection;
    int points = 0;
    std::optional<int> leads;
};

struct TextList {
    Army army; // The units are kept apart from it.
    QList<ListedUnit> units;
};

struct ListLine {
    QString text; // The bullet is taken off.
    int number = 0;
    int indent = 0;
    QChar bullet;
};

TextList parseTextList(const QString& text);
// Reads a unit from the size and wargear on its own line, and from the lines under it.
Selection parseUnitBody(const QString& name, std::optional<int> size, const QString& wargear,
                        const QList<ListLine>& lines, bool bulletsAreModels);

// Ignores case, as everything in a pasted list does.
QRegularExpression linePattern(const char* pattern);
Text notUnderstood(const ListLine& line);

} // namespace tableside::warhammer
