#pragma once

#include "rules/warhammer/battle/entry.h"
#include "rules/warhammer/squad/matchup.h"

namespace tableside::warhammer {

// An attack's options are read as it is prepared (see AttackOptions), over those that the battle knows.
struct OptionsBetween {
    const TargetedEntry& entry;

    static Value read(const Value& value) { return value; }
    QJsonValue write(const Value& value) const;
    Field field(Schema::Job job, const Value& given) const;
};

struct MakeAttack : TargetedEntry {
    static inline const EntryType type{"attack", Text::tr("Attack")};
    std::optional<int> slain = optional(&slain, "slain", Text::tr("Models slain"), Number{0, 9999, 999}, {.start = 0});
    std::optional<int> wounds =
        optional(&wounds, "wounds", Text::tr("Further wounds"), Number{0, 9999, 999}, {.start = 0});
    std::optional<int> leaderWounds = optional(
        &leaderWounds, "leaderWounds", Text::tr("Precision wounds on the leader"), Number{0, 9999, 99}, {.start = 0});
    std::optional<int> hazards =
        optional(&hazards, "hazards", Text::tr("Hazardous failed"), Number{0, 1000, 99}, {.start = 0});
    bool isSplit = optional(&isSplit, "split", Text::tr("More targets"), Flag());
    std::optional<QList<int>> losses =
        optional(&losses, "losses", Text::tr("Wounds lost by each group"), ListOf{Number{0, 9999}, 1000}, hidden);
    std::optional<Value> options = optional(&options, "options", Text::tr("Modifiers"), OptionsBetween{*this}, hidden);
    Seats rerolls = optional(&rerolls, "rerolls", Text::tr("Command Re-rolls, by player"),
                             ListOf{PlayerName{table().players}, 2}, hidden);
    void apply(Battle& battle, Referee& referee) const;
};

struct EndAttacks : UnitEntry {
    static inline const EntryType type{"done", Text::tr("A unit is done")};
    void apply(Battle& battle, Referee& referee) const;
};

// With several targets, Hazardous is tested once, after the last.
bool holdsHazards(const MakeAttack& entry);
// There is none if a list lacks the statistics for it.
std::optional<Matchup::Prepared> preparedAttack(const MakeAttack& entry);
QList<Prompt> attackPrompts(const Battle& battle);

} // namespace tableside::warhammer
