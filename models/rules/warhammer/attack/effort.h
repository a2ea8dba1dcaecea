#pragma once

#include "rules/core/refusal.h"

namespace tableside::warhammer {

// An allowance of arithmetic, counted in multiplications, so that an attack too large to work out exactly is refused
// soon and in the same way on every machine.
class Effort
{
public:
    static constexpr double patient = 6e9; // a few seconds
    static constexpr double live = 1e8;    // between two frames, or nearly

    explicit Effort(double allowance)
        : m_left(allowance)
    {
    }

    void spend(double steps)
    {
        expect(steps);
        m_left -= steps;
    }

    // Refuses at once work that is known to be coming.
    void expect(double steps) const
    {
        if (steps > m_left)
            throw Refusal(Text::tr("This attack is too large to work out exactly. Use fewer attacks, fewer different "
                                   "saves in 11th edition, or fewer different Devastating weapons."));
    }

    // Memory is charged as work, at a rate that keeps it under 200 MiB.
    void expectToHold(double numbers) const { expect(numbers * 250); }

private:
    double m_left;
};

// Chances below this are dropped. All that is dropped in one attack stays far below 1e-9.
inline constexpr double negligible = 1e-17;

} // namespace tableside::warhammer
