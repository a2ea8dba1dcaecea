#pragma once

#include "rosters/text_lines.h"

#include <optional>

// A line with a name and its points. Most are units, but a title, a battle size and a section can look the same.
namespace tableside::warhammer {

struct ListHeading {
    QString label; // This is all that stands before the points.
    QString name;
    int points = 0;
    std::optional<int> size;
    QString wargear;
    QString remark;
    bool hasColon = false;
    bool hasSquareBrackets = false;
    bool hasFootnote = false;
    bool isLed = false; // The unit above leads it.

    static std::optional<ListHeading> of(const QString& text);
};

// Returns the heading of each line that is one.
QList<std::optional<ListHeading>> headingsOf(const QList<ListLine>& lines);
// Reads a number that may have any mark for thousands.
int pointsIn(QString digits);

} // namespace tableside::warhammer
