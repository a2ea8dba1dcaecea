#pragma once

#include "rules/core/types.h"

namespace tableside::history {

// The table's readings of the rules that no source settles.
struct Settings : Fields<> {
    enum class Reroll { Hold, Deny };
    enum class SiegePieces { Spent, Returned, Stay };

    Reroll rerollPolicy =
        defaulted(&Settings::rerollPolicy, "reroll_policy", Text::tr("A tie by sea"),
                  OneOf{{{"hold", Text::tr("Re-roll to win")}, {"deny", Text::tr("Re-roll only a 1")}}});
    SiegePieces siegePieces = defaulted(
        &Settings::siegePieces, "siege_pieces", Text::tr("Siege pieces"),
        OneOf{{{"spent", Text::tr("Spent")}, {"returned", Text::tr("Returned")}, {"stay", Text::tr("Stay all turn")}}});
    bool fullTrackRepeats =
        defaulted(&Settings::fullTrackRepeats, "siege_full", Text::tr("Track full"),
                  OneOf{{{"removed", Text::tr("The army is lost")}, {"repeat", Text::tr("Use the last space again")}}});
    bool clashTurnsBack =
        defaulted(&Settings::clashTurnsBack, "score_clash", Text::tr("That score taken too"),
                  OneOf{{{"onward", Text::tr("Go on")}, {"turn-back", Text::tr("Go the other way")}}});
    bool retiredLandsTakeMonuments =
        defaulted(&Settings::retiredLandsTakeMonuments, "monument_sites", Text::tr("Monuments go with"),
                  OneOf{{{"active", Text::tr("Active armies")}, {"any", Text::tr("Any own army")}}});
    bool tokensCarryOver = defaulted(&Settings::tokensCarryOver, "no_token", Text::tr("No token"),
                                     OneOf{{{"zero", Text::tr("Scores 0")}, {"last", Text::tr("Keeps the last one")}}});
    int marauderPoints =
        defaulted(&Settings::marauderPoints, "marauder_points", Text::tr("Marauder points"), Number{0, 9, 3}, 1);
    bool emptyLandReduces =
        defaulted(&Settings::emptyLandReduces, "empty_land", Text::tr("Empty lands reduce"), Flag());
    bool kingdomsBuild =
        defaulted(&Settings::kingdomsBuild, "kingdom_monuments", Text::tr("Kingdoms build"), Flag(), true);
};

} // namespace tableside::history
