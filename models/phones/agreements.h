#pragma once

#include "journal/open_play.h"

#include <QSet>

namespace tableside {

// What a seat cannot do alone: take an entry back over other people's, and answer for the whole table. A wish or a
// vote lapses with the next change to the play.
class Agreements
{
public:
    explicit Agreements(OpenPlay& open)
        : m_open(open)
    {
    }

    // Call it at every change to the play, with the seat whose phone made it.
    void follow(int position, std::optional<Seat> author);

    // Returns the position of the seat's last entry.
    std::optional<int> lastEntryOf(Seat seat) const;
    // Nobody has acted since the seat's last entry.
    bool mayUndo(Seat seat) const;
    void askToUndo(Seat seat) { m_asker = seat; }
    std::optional<Seat> asker() const { return m_asker; }
    // Says what the host is asked to agree to. It is empty if nobody asks.
    Text request() const;
    void agree();
    void decline() { m_asker.reset(); }

    // The answer of the present question that needs everyone, if this seat has a say in it.
    const Choice* commonChoice(Seat seat) const;
    bool hasVoted(Seat seat) const { return m_votes.contains(seat); }
    // Turns the seat's vote over, and makes the entry once all have voted.
    void vote(Seat seat);

private:
    std::optional<int> askedBackTo() const;

    OpenPlay& m_open;
    QMap<int, Seat> m_authors; // These go by the position of the entry.
    std::optional<Seat> m_asker;
    QSet<Seat> m_votes;
};

} // namespace tableside
