#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {

Handful& Handful::operator+=(const Roll& roll)
{
    fixed += roll.bonus;
    (roll.sides == 3 ? d3 : d6) += roll.count;
    return *this;
}

Distribution Handful::distribution() const
{
    const Distribution sixes = Roll{d6, 6, fixed}.distribution();
    return d3 == 0 ? sixes : sixes + Roll{d3, 3}.distribution();
}

Text Handful::text() const
{
    const Text sum = Text::join({d6 > 0 ? textOf({d6, 6}) : Text(), d3 > 0 ? textOf({d3, 3}) : Text(),
                                 fixed > 0 || isFixed() ? Text(fixed) : Text()},
                                "+");
    return fixed < 0 && !isFixed() ? Text::join({sum, Text::signedNumber(fixed)}, "") : sum;
}

} // namespace tableside::warhammer
