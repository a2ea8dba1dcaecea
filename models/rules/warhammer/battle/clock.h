#pragma once

#include "rules/core/players.h"

namespace tableside::warhammer {

// A chess clock. It is worked out from the entries' own times, so it survives a restart and follows an undo.
class Clock
{
public:
    int minutes = 0;
    std::optional<Seat> runsFor;

    // Takes the time of the next entry, in milliseconds since 1970, if it has one.
    void pass(std::optional<qint64> now);
    // Both are in milliseconds. The time left is below 0 once it has run out.
    qint64 used(Seat player) const { return m_readings.back().used[player]; }
    qint64 left(Seat player, qint64 now) const;
    // It is that of the last entry that had one, or 0.
    qint64 lastTime() const { return m_readings.back().time; }

private:
    struct Reading {
        qint64 time;
        std::array<qint64, 2> used;
    };
    QList<Reading> m_readings{Reading()};
};

} // namespace tableside::warhammer
