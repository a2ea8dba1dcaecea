#pragma once

#include "rules/core/field.h"

namespace tableside::history {

// The table's readings of the rules that no source settles.
struct Settings {
    enum class Reroll { Hold, Deny } rerollPolicy = Reroll::Hold;
    enum class SiegePieces { Spent, Returned, Stay } siegePieces = SiegePieces::Spent;
    bool fullTrackRepeats = false;
    bool clashTurnsBack = false;
    int marauderPoints = 1;
    bool emptyLandReduces = false;
    bool kingdomsBuild = true;
    bool retiredLandsTakeMonuments = false;
    bool tokensCarryOver = false;

    static Settings read(const Reader& fields);
    // Each starts on its present value.
    Field field() const;
};

} // namespace tableside::history
