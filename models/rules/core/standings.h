#pragma once

#include "rules/core/players.h"

namespace tableside {

// A number that a game tracks for each player.
struct Measure {
    const char* id = ""; // its name in JSON, in the ledger and in `adjust`
    Text label;
    bool isCharted = false;
    bool isKnown = true; // The table keeps an unknown one by itself, such as money in chips.
};

struct ScoreItem {
    Text label;
    int points = 0;
    Text kind; // It names this part of everyone's score, where the label has one player's numbers in it.
};

struct Standing {
    Seat seat = 0;
    QList<int> values; // one for each measure
    Text status;       // a word beside the name, such as the action held
    bool isOut = false;
    int score = 0;
    std::optional<int> estimate;          // the score with a guess for what is not counted yet
    QList<ScoreItem> items;               // they sum to bestGuess()
    QList<std::pair<Text, Text>> details; // Whatever else a correction can change, such as the clock.

    int bestGuess() const { return estimate.value_or(score); }
};

// The score as if the game ended now.
struct Standings {
    QList<Measure> measures;
    QList<Standing> rows; // by seat
    Seats order;          // the turn order, without players who are out
    Seats leaders;        // who wins if it ends now, after the tie-breaks
    Text tieBreak;
    QList<Measure> unlisted;   // in the ledger, but with no column; any other line there is part of the score
    bool tiesAreDraws = false; // otherwise the leaders share the win

    bool lowWins = false;

    // A score as a number of which more is better.
    int merit(int score) const { return lowWins ? -score : score; }
    bool isDraw() const { return tiesAreDraws && leaders.size() > 1; }
    Seats winners() const { return isDraw() ? Seats() : leaders; }
    // The leaders, then the rest by score, then those who are out.
    Seats ranking() const;
    // The best bestGuess() comes first, and those who are out come last.
    Seats byBestGuess() const;
    // The seats still in that share the best bestGuess().
    Seats highestScorers() const;
    // The turn order, then those who are out.
    Seats everyone() const;
};

} // namespace tableside
