#pragma once

#include "rules/neutronium/entry.h"

namespace tableside::neutronium {

// It ends a player's turn or, with no player, the phase of tribute.
struct Next : Entry {
    static constexpr auto type = "next";
    Text title() const { return player ? Text::tr("End the turn") : Text::tr("No more tribute"); }
    static QList<Prompt> variants(const Universe& universe)
    {
        return {formOf(Next{universe}), formOf(Next{universe, 0})};
    }
    std::optional<Seat> player = optional(&player, "player", Text::tr("Player"), anyPlayer(table()), hidden);
};
void apply(Universe& universe, const Next& entry, Referee& referee);

struct Decline : PlayerEntry {
    static constexpr auto type = "decline";
    static Text title() { return Text::tr("Decline"); }
    Offer offer = required(&offer, "what", title(),
                           OneOf{{{"card", Text::tr("Draw a card")},
                                  {"follow-up", Text::tr("Follow up")},
                                  {"tribute", Text::tr("Tribute")}}});
};
void apply(Universe& universe, const Decline& entry, Referee& referee);

Text wrongPhase(const Universe& universe, Phase needed);
Text wrongTurn(const Universe& universe, Seat seat);
void beginPhase(Universe& universe, Phase phase);
// Notes a breach unless the actions are the player's to take.
void chargeActions(Universe& universe, Seat player, int actions, Referee& referee);
// The same for a new action, which closes whatever the last one left on offer.
void spendActions(Universe& universe, Seat player, int actions, Referee& referee);
void passTurnIfDue(Universe& universe, Referee& referee);

} // namespace tableside::neutronium
