#pragma once

#include "rules/core/reader.h"

#include <QRandomGenerator>
#include <array>

namespace tableside {

// A player's place in the setup's list. It never changes, whatever the turn order does.
using Seat = int;
using Seats = QList<Seat>;

struct Player {
    QString name;
    QString colour;
    QString uuid;
};

inline constexpr std::array playerColours{"red",    "blue", "green", "yellow", "purple", "black",
                                          "orange", "pink", "brown", "white",  "grey"};
Text colourName(const QString& colour);

// Who is at the table, in the first turn order.
class Players
{
public:
    static constexpr int longestName = 60;

    Players() = default;
    // Refuses empty and duplicate names, and gives a free colour to whoever has none.
    static Players read(const Value& list, int fewest, int most);

    int count() const { return int(m_players.size()); }
    Seats seats() const;
    Seats rivalsOf(Seat seat) const;
    const Player& operator[](Seat seat) const { return m_players[seat]; }
    const QString& name(Seat seat) const { return m_players[seat].name; }
    Text names(const Seats& seats) const;
    QJsonArray namesJson(const Seats& seats) const;

    std::optional<Seat> find(const QString& name) const;
    // Refuses a name that is nobody’s.
    Seat seatOf(const Value& name) const;

    // A list of names, each at most once.
    Seats seatsOf(const Value& names) const;

private:
    void shareOutColours();

    QList<Player> m_players;
};

// The players of a setup that is only tried out. Each is named after a colour.
QJsonArray standInPlayers(int count);
// Draws a first order for the players of a setup. Those who play clockwise keep their seats.
QJsonArray inRandomOrder(const QJsonArray& players, bool isClockwise, QRandomGenerator& random);

} // namespace tableside
