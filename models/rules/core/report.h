#pragma once

#include "rules/core/play.h"

namespace tableside {

// The state of a play for other programs: the output of `replay --json`.
QJsonObject report(const Play& play);

// Who won a finished play and everyone's score, itemised, in the shape of a prompt with nothing to answer.
Prompt finalResult(const State& state);

// The standings at the start, at the end of each round played, and now.
struct RoundStandings {
    int round = 0;
    Standings standings;
};
QList<RoundStandings> standingsByRound(const Play& play);

} // namespace tableside
