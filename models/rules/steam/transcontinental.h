#pragma once

#include "rules/steam/entry.h"

namespace tableside::steam {

// The one or two players who get the bonus. One name needs no list around it.
struct CoastOwners {
    const Table& table;

    Seats read(const Value& value) const;
    QJsonValue write(const Seats& seats) const { return table.players.namesJson(seats); }
    Field field() const { return ListOf{PlayerName{table.players, 0, table.seatsInGame()}, 2, 1, 2, true}.field(); }
};

struct JoinCoasts : Entry {
    static inline const EntryType type{"transcontinental", Text::tr("Coasts joined")};
    static bool isOffered(const Table& table) { return table.map->has(Rule::Transcontinental); }
    Seats owners = required(&owners, "owners", Text::tr("Owners"), CoastOwners{table()});
    void apply(Table& table, Referee& referee) const;
};

void payTranscontinental(Table& table, const Seats& owners, Referee& referee);
// It is offered while building and moving, for as long as the bonus can be paid.
QList<Prompt> transcontinentalPrompts(const Table& table);
// Says which way this play reads the open rule on a second connection.
Text transcontinentalReading(const Table& table);

} // namespace tableside::steam
