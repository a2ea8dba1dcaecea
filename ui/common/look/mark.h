#pragma once

#include "rules/core/players.h"

#include <QColor>
#include <QPixmap>

namespace tableside {

// A player's sign. Each colour has a shape of its own, so that colour is never the only mark.
struct Mark {
    int shape = 0;
    QColor colour;

    static Mark of(const Players& players, Seat seat);
    // The seat picks the shape of a colour that is not one of the usual ones.
    static Mark of(const QString& colour, Seat seat);
    static std::optional<Mark> of(const Players& players, std::optional<Seat> seat);

    // A line or a pip has no rim, so it takes another colour where the player's would not show.
    QColor lineColour() const;
    QPixmap pixmap(int size, qreal pixelRatio) const;
    void paint(QPainter& painter, const QRect& square) const;

    bool operator==(const Mark&) const = default;
};

} // namespace tableside
