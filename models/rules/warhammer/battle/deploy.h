#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct Attach : UnitEntry {
    static constexpr auto type = "attach";
    static Text title() { return Text::tr("Attach a leader"); }
    QString to = required(&to, "to", Text::tr("Joins"), UnitName{table()});
};
void apply(Battle& battle, const Attach& entry, Referee& referee);

struct Detach : UnitEntry {
    static constexpr auto type = "detach";
    static Text title() { return Text::tr("Detach a leader"); }
};
void apply(Battle& battle, const Detach& entry, Referee& referee);

struct Reserve : UnitEntry {
    static constexpr auto type = "reserve";
    static Text title() { return Text::tr("Reserve"); }
    bool isInReserve = defaulted(&isInReserve, "value", Text::tr("In reserve"), Flag(), true);
};
void apply(Battle& battle, const Reserve& entry, Referee& referee);

struct GoFirst : PlayerEntry {
    static constexpr auto type = "first";
    static Text title() { return Text::tr("First turn"); }
};
void apply(Battle& battle, const GoFirst& entry, Referee& referee);

bool mayLead(const Piece& piece);
void checkReserveLimits(const Battle& battle, Seat owner, Referee& referee);
QList<Prompt> deployPrompts(const Battle& battle);

} // namespace tableside::warhammer
