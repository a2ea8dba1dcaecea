#pragma once

#include "rules/core/types.h"

namespace tableside::history {

// The table's readings of the rules that no source settles.
struct Settings : Fields<> {
    enum class Reroll { Hold, Deny };
    enum class SiegePieces { Spent, Returned, Stay };

    Reroll rerollPolicy =
        defaulted(&rerollPolicy, "reroll_policy", Text::tr("A tie by sea"),
                  OneOf{{{"hold", Text::tr("Re-roll to win")}, {"deny", Text::tr("Re-roll only a 1")}}});
    SiegePieces siegePieces = defaulted(
        &siegePieces, "siege_pieces", Text::tr("Siege pieces"),
        OneOf{{{"spent", Text::tr("Spent")}, {"returned", Text::tr("Returned")}, {"stay", Text::tr("Stay all turn")}}});
    bool fullTrackRepeats =
        defaulted(&fullTrackRepeats, "siege_full", Text::tr("Track full"),
                  OneOf{{{"removed", Text::tr("The army is lost")}, {"repeat", Text::tr("Use the last space again")}}});
    bool clashTurnsBack =
        defaulted(&clashTurnsBack, "score_clash", Text::tr("That score taken too"),
                  OneOf{{{"onward", Text::tr("Go on")}, {"turn-back", Text::tr("Go the other way")}}});
    bool retiredLandsTakeMonuments =
        defaulted(&retiredLandsTakeMonuments, "monument_sites", Text::tr("Monuments go with"),
                  OneOf{{{"active", Text::tr("Active armies")}, {"any", Text::tr("Any own army")}}});
    bool tokensCarryOver = defaulted(&tokensCarryOver, "no_token", Text::tr("No token"),
                                     OneOf{{{"zero", Text::tr("Scores 0")}, {"last", Text::tr("Keeps the last one")}}});
    int marauderPoints = defaulted(&marauderPoints, "marauder_points", Text::tr("Marauder points"), Number{0, 9, 3}, 1);
    bool emptyLandReduces = defaulted(&emptyLandReduces, "empty_land", Text::tr("Empty lands reduce"), Flag());
    bool kingdomsBuild = defaulted(&kingdomsBuild, "kingdom_monuments", Text::tr("Kingdoms build"), Flag(), true);
};

} // namespace tableside::history
