#pragma once

#include "rules/warhammer/attack/attack.h"
#include "rules/warhammer/effects/chip.h"

namespace tableside::warhammer {

// The input of `tableside odds`, with its abilities read and applied.
struct OddsInput {
    Attack attack;
    Chips chips;

    static OddsInput read(const Reader& fields);
};

} // namespace tableside::warhammer
