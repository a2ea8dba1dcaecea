#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

// A line of a unit's models is counted from 1.
Number lineNumber(const Battle& battle, const QString& unit);

struct LoseWounds : UnitEntry {
    static inline const EntryType type{"wounds", Text::tr("Lose or regain wounds")};
    int count = defaulted(&count, "count", Text::tr("Wounds lost"), Number{-9999, 9999}, 1);
    std::optional<int> line =
        optional(&line, "line", Text::tr("Its line in the unit"), lineNumber(table(), unit), hidden);
    void apply(Battle& battle, Referee& referee) const;
};

struct LoseInstead : UnitEntry {
    static inline const EntryType type{"instead", Text::tr("Lose another model instead")};
    int line = required(&line, "line", Text::tr("Its line in the unit"), lineNumber(table(), unit));
    void apply(Battle& battle, Referee& referee) const;
};

// Call it after a squad has lost or regained wounds. `before` is how the squad was.
void settleLosses(Battle& battle, Piece& piece, const Squad& before, Referee& referee);
Squad healed(const Battle& battle, Squad squad, int wounds);
void wipeOut(Battle& battle, Piece& piece);
void disengage(Battle& battle, Piece& piece);
// Which of the unit's last losses a model of this line could take the place of, or −1.
int lossReplacedBy(const Piece& piece, int line);
void updateStrength(Battle& battle, Referee& referee);

} // namespace tableside::warhammer
