#pragma once

#include "rules/core/spelling.h"
#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct AdjustSide : Adjustment<AdjustSide, PlayerEntry> {
    enum class What { CommandPoints, Primary, Secondary, Score };
    static OneOf parts();
    static constexpr auto takes = adjustsPlayer;

    What what = partSet(&what);
    int value = required(&value, "value", title(), Number{what == What::Score ? -999 : 0, 999});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Battle& battle, Referee& referee) const;
};

struct AdjustMoment : Adjustment<AdjustMoment, Entry> {
    enum class What { Round, Phase, Turn };
    static OneOf parts();
    static constexpr auto takes = adjustsGame;

    QString target = gameAsTarget(&target);
    What what = partSet(&what);
    int round = valueFor(What::Round, &round, Number{1, lastRound}, {.start = table().round});
    Phase phase = valueFor(What::Phase, &phase, phaseOfTurn(), startingOn(table().phase));
    Seat turn = valueFor(What::Turn, &turn, PlayerName{table().players, table().active});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Battle& battle, Referee& referee) const;
};

struct AdjustWounds : Entry {
    static inline const EntryType type{"adjust", Text::tr("Wounds left")};
    static bool takes(const Reader& json) { return wordKey(json["field"].json().toString()) == u"wounds"; }
    static constexpr auto isOffered = UnitEntry::isOffered;
    QString unit = required(&unit, "target", Text::tr("Unit"), UnitName{table()});
    int what = required(&what, "field", {}, OneOf{{{"wounds"}}}, {.isFixed = true});
    int wounds =
        required(&wounds, "value", type.title,
                 Number{0, table().find(unit) ? table().find(unit)->squad.startingWounds() : 0, 999}, {.start = 1});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Battle& battle, Referee& referee) const;
};

struct AdjustMark : Entry {
    static inline const EntryType type{"adjust", Text::tr("A unit’s mark")};
    static constexpr auto isOffered = UnitEntry::isOffered;
    static QList<Prompt> variants(const Battle& battle);
    QString unit = required(&unit, "target", Text::tr("Unit"), UnitName{table()});
    Status mark = required(&mark, "field", Text::tr("Mark"), oneOf<Status>(statusIds));
    bool isOn = required(&isOn, "value", Text::tr("On"), Flag(), {.start = true});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Battle& battle, Referee& referee) const;
};

} // namespace tableside::warhammer
