#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct Embark : UnitEntry {
    static constexpr auto type = "embark";
    static Text title() { return Text::tr("Embark"); }
    QString transport = required(&transport, "transport", Text::tr("Transport"), UnitName{table()});
};
void apply(Battle& battle, const Embark& entry, Referee& referee);

// Says how full it would be with the unit aboard, if its list says what it holds.
Text placesTaken(const Battle& battle, const Piece& piece, const Piece& transport);
Text whyNotDisembark(const Battle& battle, const Piece& piece);
void disembark(Battle& battle, Piece& piece);
void bailOut(Battle& battle, Piece& piece);

} // namespace tableside::warhammer
