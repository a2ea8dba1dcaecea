#include "rules/core/standings.h"

namespace tableside {

Seats Standings::highestScorers() const
{
    Seats best;
    for (const Standing& row : rows) {
        if (row.isOut)
            continue;
        if (!best.isEmpty() && merit(row.bestGuess()) > merit(rows[best.front()].bestGuess()))
            best.clear();
        if (best.isEmpty() || row.bestGuess() == rows[best.front()].bestGuess())
            best << row.seat;
    }
    return best;
}

Seats Standings::ranking() const
{
    Seats ranked = everyone();
    std::ranges::stable_sort(ranked, std::greater(), [this](Seat seat) {
        return std::tuple(leaders.contains(seat), !rows[seat].isOut, merit(rows[seat].score));
    });
    return ranked;
}

Seats Standings::byBestGuess() const
{
    Seats ranked = everyone();
    std::ranges::stable_sort(ranked, std::greater(),
                             [this](Seat seat) { return std::pair(!rows[seat].isOut, merit(rows[seat].bestGuess())); });
    return ranked;
}

Seats Standings::everyone() const
{
    Seats seats = order;
    for (const Standing& row : rows) {
        if (!seats.contains(row.seat))
            seats << row.seat;
    }
    return seats;
}

} // namespace tableside
