#pragma once

#include "rules/core/refusal.h"

namespace tableside::warhammer {

// An allowance of work and memory, so that an attack too large to work out exactly is refused soon and in the same way
// on every machine. A step is about a nanosecond of work.
class Effort
{
public:
    static constexpr double patient = 1.5e9; // The command line answers or refuses within two seconds.
    static constexpr double live = 1e8;      // The window barely pauses.

    explicit Effort(double allowance)
        : m_stepsLeft(allowance)
        , m_numbersLeft(std::min(allowance / 10, mostNumbers))
    {
    }

    void spend(double steps)
    {
        expect(steps);
        m_stepsLeft -= steps;
    }

    // Refuses at once work that is known to be coming.
    void expect(double steps) const
    {
        if (steps > m_stepsLeft)
            refuse();
    }

    // Charges memory that stays in use until it is released. It is counted in numbers of eight bytes.
    void hold(double numbers)
    {
        expectToHold(numbers);
        m_numbersLeft -= numbers;
    }
    void release(double numbers) { m_numbersLeft += numbers; }

    // Refuses memory that is needed for a while, on top of what is held.
    void expectToHold(double numbers) const
    {
        if (numbers > m_numbersLeft)
            refuse();
    }

private:
    // These take 160 MiB, which keeps the whole program under 200 MiB.
    static constexpr double mostNumbers = 20 << 20;

    [[noreturn]] static void refuse()
    {
        throw Refusal(Text::tr("This attack is too large to work out exactly. Use fewer attacks, fewer different "
                               "saves in 11th edition, or fewer different Devastating weapons."));
    }

    double m_stepsLeft;
    double m_numbersLeft;
};

} // namespace tableside::warhammer
