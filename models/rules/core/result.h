#pragma once

#include "rules/core/game.h"
#include "rules/core/types.h"

namespace tableside {

// Any of the players. A form offers each by themselves.
struct Winners {
    const Players& players;

    Seats read(const Value& value) const { return players.seatsOf(value); }
    QJsonValue write(const Seats& seats) const { return players.namesJson(seats); }
    Field field(Schema::Job job = {}, const Value& given = {{}, {}}) const;
};

// Ends a play of any game with the scores that the table gives.
struct FinalScores : Fields<State> {
    static inline const EntryType type{"result", Text::tr("End with a result")};

    QMap<Seat, int> scores =
        required(&scores, "scores", {},
                 MapOf{PlayerName{table().players()}, Number{-Referee::largestNumber, Referee::largestNumber}},
                 {.start = isForForm() ? scoresNow() : QJsonValue()});
    Seats winners = optional(&winners, "winners", Text::tr("A tie goes to"), Winners{table().players()},
                             {.none = Text::tr("All who tie")});

    QJsonValue scoresNow() const;
};

StatePointer endWithResult(const StatePointer& state, const Reader& entry, Referee& referee);
// Refuses a sheet of numbers that leaves out one of these players.
void requireNumbersOf(const Seats& wanted, const Seats& given, const Players& players);

} // namespace tableside
