#pragma once

#include "rosters/selection.h"
#include "rosters/text_heading.h"
#include "rosters/text_indents.h"

// One unit of a pasted list: its own line, and the lines under it.
namespace tableside::warhammer {

struct UnitText {
    ListHeading heading;
    QList<ListLine> lines;
};

Selection parseUnitText(UnitText text, IndentStyle indents);

} // namespace tableside::warhammer
