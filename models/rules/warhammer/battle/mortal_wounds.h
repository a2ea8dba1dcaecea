#pragma once

#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct MortalWounds : Entry {
    static inline const EntryType type{"mortal", Text::tr("Mortal wounds")};
    static constexpr auto isOffered = UnitEntry::isOffered;
    std::optional<QString> source =
        optional(&source, "unit", Text::tr("Dealt by"), UnitName{table()}, {.none = Text::tr("None")});
    int count = required(&count, "count", type.title, Number{0, 999, 99}, {.start = 1});
    QString target = requiredIf(!source || count > 0, &target, "target", Text::tr("Target"), UnitName{table()});
    int backlash = optional(&backlash, "backlash", Text::tr("On the attacker"), Number{0, 999, 99});
    void apply(Battle& battle, Referee& referee) const;
};

struct Demise : UnitEntry {
    static inline const EntryType type{"demise", Text::tr("Deadly Demise")};
    // A unit is listed once for each mortal wound that no `mortal` entry has dealt.
    QList<QString> victims =
        defaulted(&victims, "victims", Text::tr("Mortal wounds"), ListOf{UnitName{table()}, 500, 0, 60});
    void apply(Battle& battle, Referee& referee) const;
};

// With Feel No Pain the roll is owed first. `source` is the unit that deals them, if any.
void sufferMortalWounds(Battle& battle, Piece& piece, int wounds, Referee& referee, const QString& source = {});
// `bearers` are the lines that carry the weapons. With none, any model may take the wounds.
void sufferHazards(Battle& battle, Piece& piece, const QList<int>& bearers, int failed, Referee& referee);
int feelNoPainFor(const Battle& battle, const Piece& piece, const PendingRoll& owed);
// Says when the wounds could reach a model with another Feel No Pain, such as a leader.
Text feelNoPainWarning(const Battle& battle, const Piece& piece, const PendingRoll& owed);
void failFeelNoPain(Battle& battle, Piece& piece, const PendingRoll& owed, int failed, Referee& referee);
Prompt strikePrompt(const Battle& battle, const Piece& piece, const PendingRoll& owed);
// This is the Deadly Demise that the table is being asked about, if any.
const PendingRoll* explosionOf(const Battle& battle);
bool isInBlast(const Battle& battle, const Piece& piece);
// It asks for the mortal wounds that one unit takes.
Field blastCount(const Battle& battle, const PendingRoll& owed);
Prompt demisePrompt(const Battle& battle, const Piece& piece, const PendingRoll& owed);

} // namespace tableside::warhammer
