#pragma once

#include "rosters/text_lines.h"

// Some builders word models and wargear in their own way. This rewords them as "4x Warden: Rifle, 2x Knife".
namespace tableside::warhammer {

QList<ListLine> inCommonWords(QList<ListLine> lines);
// Returns the weapon that "➤ Arc gun - low" is a mode of. Other names come back as they are.
QString withoutMode(QString weapon);

} // namespace tableside::warhammer
