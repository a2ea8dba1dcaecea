#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct Charge : TargetedEntry {
    static inline const EntryType type{"charge", Text::tr("Charge")};
    std::optional<int> roll = optional(&roll, "roll", Text::tr("Roll"), Number{0, 30}, hidden);
    int gap = roll ? required(&gap, "gap", Text::tr("Gap in inches"), Number{0, 30}) : 0;
    bool isMade = !roll && defaulted(&isMade, "made", Text::tr("It gets there"), Flag(), true);
    void apply(Battle& battle, Referee& referee) const;
};

struct Engage : TargetedEntry {
    static inline const EntryType type{"engage", Text::tr("Engagement")};
    bool isEngaged = defaulted(&isEngaged, "value", Text::tr("Engaged"), Flag(), true);
    void apply(Battle& battle, Referee& referee) const;
};

struct ChargeChance {
    int gap = 0; // It holds for a gap of up to so many inches.
    int need = 0;
    double chance = 0;
    double withReroll = 0;
};
QList<ChargeChance> chargeChances(const Edition& edition);
// An ability that speaks of charging after an Advance or a Fall Back.
struct ChargePermit {
    QString ability;    // It is empty if the unit has none.
    bool holds = false; // It has no condition, or it has been declared. Otherwise the players must judge.
};
ChargePermit permitAfter(const Battle& battle, const Piece& piece, Status move);
Text whyNotCharge(const Battle& battle, const Piece& piece);
void engage(Piece& piece, Piece& enemy);
QList<Prompt> chargePrompts(const Battle& battle);

} // namespace tableside::warhammer
