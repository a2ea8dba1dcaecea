#pragma once

#include "presenters/presenter.h"

namespace tableside {

// How a finished play came out, and how it came about.
struct ResultView {
    struct Part {
        int kind = 0; // This is its place among the legend's names.
        int points = 0;
        Text label;
    };
    struct Row {
        Seat seat = 0;
        int place = 0;
        Text total;
        QList<Part> parts;
        Text itemised; // It names the parts and their points.
        Text byRound;
    };
    struct Round {
        int number = 0;
        QList<std::optional<double>> leads; // These go by seat: the points above the average of those still in.
        std::optional<Seat> leader;
    };

    Text about; // It gives the game, its map or mission, and how long it took.
    Text headline;
    Text margin;
    Seats winners;
    Text score;
    Texts legend;
    QList<Row> rows;
    QList<Round> rounds;
    Highlights highlights;
};

ResultView resultOf(const Play& play, const GamePresenters& game);

// The time from a play's first entry to its last, such as "2 h 18 min". It is empty if they have no times.
Text timePlayed(const Play& play);

} // namespace tableside
