#pragma once

#include "rosters/text_items.h"
#include "rosters/text_lines.h"

// The lines under a unit as a tree, before it is known which are models and which are wargear.
namespace tableside::warhammer {

struct OutlineEntry {
    ListLine line;
    CountedName title;
    std::optional<QString> listed; // This is the wargear after a colon.
    QList<OutlineEntry> entries;

    bool holdsAny() const { return listed || !entries.isEmpty(); }
    bool isDotted() const { return line.bullet == u'.'; }
};

// A line that only gathers models, such as a choice of squad size, is replaced by those models.
QList<OutlineEntry> outlineOf(const QList<ListLine>& lines, const QString& unit);

} // namespace tableside::warhammer
