#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct Attach : UnitEntry {
    static inline const EntryType type{"attach", Text::tr("Attach a leader")};
    QString to = required(&to, "to", Text::tr("Joins"), UnitName{table()});
    void apply(Battle& battle, Referee& referee) const;
};

struct Detach : UnitEntry {
    static inline const EntryType type{"detach", Text::tr("Detach a leader")};
    void apply(Battle& battle, Referee& referee) const;
};

struct Reserve : UnitEntry {
    static inline const EntryType type{"reserve", Text::tr("Reserve")};
    bool isInReserve = defaulted(&isInReserve, "value", Text::tr("In reserve"), Flag(), true);
    void apply(Battle& battle, Referee& referee) const;
};

struct GoFirst : PlayerEntry {
    static inline const EntryType type{"first", Text::tr("First turn")};
    void apply(Battle& battle, Referee& referee) const;
};

bool mayLead(const Piece& piece);
Text whyNotAttach(const Battle& battle, const Piece& piece, const Piece& guard);
// In 10th, two leaders part once their bodyguard is destroyed.
bool areLeadersFree(const Battle& battle, const Piece& piece);
// Release 0.1 took every unit that a list attaches for a leader, and its entries count casualties in that order.
void keepFirstReleaseLeaders(Battle& battle);
void checkReserveLimits(const Battle& battle, Seat owner, Referee& referee);
QList<Prompt> deployPrompts(const Battle& battle);

} // namespace tableside::warhammer
