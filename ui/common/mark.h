#pragma once

#include "rules/core/players.h"

#include <QColor>
#include <QPixmap>

namespace tableside {

// A player's sign: their colour, in a shape that belongs to their seat, so that colour is never the only mark.
struct Mark {
    Seat seat = 0;
    QColor colour;

    static Mark of(const Players& players, Seat seat) { return of(players[seat].colour, seat); }
    static Mark of(const QString& colour, Seat seat);
    static std::optional<Mark> of(const Players& players, std::optional<Seat> seat);

    QPixmap pixmap(int size, qreal pixelRatio) const;
    void paint(QPainter& painter, const QRect& square) const;

    bool operator==(const Mark&) const = default;
};

} // namespace tableside
