#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

struct Tribute : Entry {
    static inline const EntryType type{"tribute", Text::tr("Tribute")};
    Seat payer = required(&payer, "player", Text::tr("Player"), anyPlayer(table()));
    Seat payee =
        required(&payee, "to", Text::tr("Pays"),
                 PlayerName{table().players, table().order[table().order.front() == table().player() ? 1 : 0]});
    int amount = defaulted(&amount, "amount", Text::tr("Nn"), Number{0, 9999}, table().settings.tributeAmount);
    void apply(Universe& universe, Referee& referee) const;
};

// Who is owed tribute for this step, where it is paid on entering.
std::optional<Seat> tollOf(const Universe& universe, Seat seat, Place from, Place to);
Prompt tributePrompt(const Universe& universe);
Prompt entryTributePrompt(const Universe& universe);

} // namespace tableside::neutronium
