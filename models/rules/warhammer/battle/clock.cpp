#include "rules/warhammer/battle/clock.h"

namespace tableside::warhammer {

// An entry that was put in later can carry a time that is out of order. The clock believes the longest run of times
// that rise, so it keeps the best ending for each of the last few lengths of run, as patience sorting does.
void Clock::pass(std::optional<qint64> now)
{
    constexpr int runsKept = 32;
    if (!now) {
        // Nobody knows how long a stopped clock stood still.
        if (!runsFor)
            m_readings = {{0, m_readings.back().used}};
        return;
    }
    const auto later = std::ranges::upper_bound(m_readings, *now, {}, &Reading::time);
    if (later == m_readings.begin())
        return;
    Reading next = *std::prev(later);
    if (runsFor && next.time > 0)
        next.used[*runsFor] += *now - next.time;
    next.time = *now;
    if (later != m_readings.end())
        *later = next;
    else
        m_readings << next;
    if (m_readings.size() > runsKept)
        m_readings.removeFirst();
}

qint64 Clock::left(Seat player, qint64 now) const
{
    const qint64 since = m_readings.back().time;
    const qint64 running = runsFor == player && since > 0 ? std::max<qint64>(0, now - since) : 0;
    return qint64(minutes) * 60'000 - used(player) - running;
}

} // namespace tableside::warhammer
