#pragma once

#include "rules/warhammer/battle/battle_rules.h"

namespace tableside::warhammer {

struct Remind : Entry {
    static inline const EntryType type{"remind", Text::tr("Pin a reminder")};
    QString text = required(&text, "text", Text::tr("Reminder"), Words{200});
    Phase phase = required(&phase, "phase", Text::tr("Phase"), phaseOfTurn(), startingOn(table().phase));
    std::optional<QString> unit =
        optional(&unit, "unit", Text::tr("Unit"), UnitName{table()}, {.none = Text::tr("None")});
    std::optional<Seat> player =
        requiredIf(!unit, &player, "player", Text::tr("Whose turn"), PlayerName{table().players, table().active});
    void apply(Battle& battle, Referee& referee) const;
};

struct Silence : Entry {
    static inline const EntryType type{"silence", Text::tr("Silence a reminder")};
    static constexpr auto isOffered = UnitEntry::isOffered;

    QString key = required(&key, "rule", Text::tr("Rule"), RuleKey{table()});
    bool isSilent = defaulted(&isSilent, "value", Text::tr("Silent"), Flag(), true);

    void apply(Battle& battle, Referee& referee) const;
};

// The abilities and pinned notes of one unit that belong to this phase.
Texts remindersFor(const Battle& battle, const Piece& piece, bool isInFull = true);
// Those of both armies, by name on one line, and in full.
Text phaseReminders(const Battle& battle);
Texts phaseRemindersInFull(const Battle& battle);
// Offers to silence each ability of this phase, and to bring back each of these armies' that is silent.
QList<Choice> silenceChoices(const Battle& battle);

} // namespace tableside::warhammer
