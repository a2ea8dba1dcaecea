#include "rules/core/referee.h"

namespace tableside {

void Referee::add(Seat seat, const char* field, int& number, int amount, Text reason)
{
    if (amount == 0)
        return;
    if (std::abs(qint64(number) + amount) > largestNumber)
        throw Refusal(Text::tr("No number in a play can pass %1.").with(largestNumber));
    m_ledger << LedgerLine{seat, field, number, number + amount, std::move(reason)};
    number += amount;
}

void Referee::sayAdjusted(const Text& subject, const Text& value, const QString& reason)
{
    m_isAdjustment = true;
    say(reason.isEmpty() ? Text::tr("%1 set to %2").with(subject, value)
                         : Text::tr("%1 set to %2 (%3)").with(subject, value, reason.simplified()));
}

Text adjustmentReason(const QString& reason)
{
    return reason.isEmpty() ? Text::tr("Set by hand") : Text(reason.simplified());
}

} // namespace tableside
