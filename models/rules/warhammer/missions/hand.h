#pragma once

#include <QMap>
#include <QString>

#include <optional>
#include <tuple>

namespace tableside::warhammer {

// One player's mission and secondary cards. A card is known by its place in the pack.
struct Hand {
    // One award of one card, in one of the battle's ten turns.
    struct Scoring {
        int card = 0;
        int award = 0;
        int turn = 0;

        bool operator==(const Scoring&) const = default;
        bool operator<(const Scoring& other) const
        {
            return std::tie(card, award, turn) < std::tie(other.card, other.award, other.turn);
        }
    };

    QString disposition;
    std::optional<int> primary;
    std::optional<bool> isFixed;
    QList<int> held;
    QList<int> drawnNow; // These came in this phase.
    QList<int> discarded;
    int drawsOwed = 0;
    QMap<Scoring, int> points;

    // These say how things stood as this turn began, for the awards that the board suggests.
    QList<int> markersAtStart;
    int unitsAtStart = 0;
    int unitsLostLastTurn = 0;

    int pointsWhere(auto fits) const
    {
        int sum = 0;
        for (const auto [scoring, scored] : points.asKeyValueRange())
            sum += fits(scoring) ? scored : 0;
        return sum;
    }
};

} // namespace tableside::warhammer
