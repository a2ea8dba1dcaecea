#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct Embark : UnitEntry {
    static inline const EntryType type{"embark", Text::tr("Embark")};
    QString transport = required(&transport, "transport", Text::tr("Transport"), UnitName{table()});
    void apply(Battle& battle, Referee& referee) const;
};

// Says how full it would be with the unit aboard, if its list says what it holds.
Text placesTaken(const Battle& battle, const Piece& piece, const Piece& transport);
Text whyNotEmbark(const Battle& battle, const Piece& piece, const Piece& transport);
Text whyNotDisembark(const Battle& battle, const Piece& piece);
void disembark(Battle& battle, Piece& piece);
void bailOut(Battle& battle, Piece& piece);

} // namespace tableside::warhammer
