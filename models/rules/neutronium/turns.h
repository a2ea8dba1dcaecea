#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

// It ends a player's turn or, with no player, the phase of tribute.
struct Next : Entry {
    static inline const EntryType type{"next"};
    Text title() const { return player ? Text::tr("End the turn") : Text::tr("No more tribute"); }
    static QList<Prompt> variants(const Universe& universe)
    {
        return {formOf(Next{universe}), formOf(Next{universe, 0})};
    }
    std::optional<Seat> player = optional(&player, "player", Text::tr("Player"), anyPlayer(table()), hidden);
    void apply(Universe& universe, Referee& referee) const;
};

struct Decline : PlayerEntry {
    static inline const EntryType type{"decline", Text::tr("Decline")};
    Offer offer = required(&offer, "what", type.title,
                           OneOf{{{"card", Text::tr("Draw a card")},
                                  {"follow-up", Text::tr("Follow up")},
                                  {"tribute", Text::tr("Tribute")}}});
    void apply(Universe& universe, Referee& referee) const;
};

Text wrongPhase(const Universe& universe, Phase needed);
Text wrongTurn(const Universe& universe, Seat seat);
void beginPhase(Universe& universe, Phase phase);
// Notes a breach unless the actions are the player's to take.
void chargeActions(Universe& universe, Seat player, int actions, Referee& referee);
// The same for a new action, which closes whatever the last one left on offer.
void spendActions(Universe& universe, Seat player, int actions, Referee& referee);
void passTurnIfDue(Universe& universe, Referee& referee);

} // namespace tableside::neutronium
