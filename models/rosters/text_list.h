#pragma once

#include "rosters/selection.h"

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

TextList parseTextList(const QString& text);

} // namespace tableside::warhammer
