#pragma once

#include "rules/core/play.h"

#include <random>

namespace tableside {

// Plays any game from the JSON of its prompts alone, as a client that knows no rules would.
class RandomPlayer
{
public:
    explicit RandomPlayer(unsigned seed)
        : m_random(seed)
    {
    }

    // Appends one legal entry. Throws if the game refuses a choice that it offered.
    void playOne(Play& play);
    // Any entry from the game's forms, in any phase, whether it makes sense or not.
    QJsonObject anyEntry(const Play& play);
    int upTo(int least, int most) { return least + int(m_random() % unsigned(most - least + 1)); }

    QJsonObject filledIn(const QJsonObject& prompt);

private:
    QJsonValue valueFor(const QJsonObject& field);
    QJsonValue oneOf(const QJsonArray& values) { return values[upTo(0, int(values.size()) - 1)]; }

    std::mt19937 m_random;
};

// Plays a seeded game to its end, checking after each entry what `check` asks and what all games share, and then that
// its record replays to the same state. Returns what went wrong, if anything.
QString playRandomGame(Play play, unsigned seed, const std::function<QString(const Play&)>& check);
// Throws random overrides and adjustments at a play, then checks that it can still be finished.
QString survivesChaos(Play play, unsigned seed);

} // namespace tableside
