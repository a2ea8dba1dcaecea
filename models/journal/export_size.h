#pragma once

#include "files/input.h"
#include "journal/record.h"

namespace tableside {

// The size of a play's export, kept entry by entry so that a change costs only the entries that it touches.
class ExportSize
{
public:
    explicit ExportSize(const Record& record);

    const JsonSize& total() const { return m_totals.back(); }
    // Returns the limits that a change must keep to. A play that is past the usual ones already can still grow.
    const JsonSize& limits() const { return total().fits(usualLimits) ? usualLimits : exportLimits; }
    // Replaces the entries from `position` on.
    void replace(int position, const Entries& entries);
    // Refuses an export that could not be imported again.
    void check(const JsonSize& limits) const;

private:
    // Item N is the size with only the first N entries.
    std::vector<JsonSize> m_totals;
};

} // namespace tableside
