#pragma once

#include "rules/core/spelling.h"
#include "rules/warhammer/battle/entry.h"

namespace tableside::warhammer {

struct AdjustSide : PlayerEntry {
    enum class What { CommandPoints, Primary, Secondary, Score };
    static OneOf parts();

    static constexpr auto type = "adjust";
    static constexpr auto takes = adjustsPlayer;
    Text title() const { return parts().labelOf(what); }
    static QList<Prompt> variants(const Battle& battle) { return formForEachPart(AdjustSide{battle}); }
    What what = required(&what, "field", {}, parts(), {.isFixed = true});
    int value = required(&value, "value", title(), Number{what == What::Score ? -999 : 0, 999});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Battle& battle, const AdjustSide& entry, Referee& referee);

struct AdjustMoment : Entry {
    enum class What { Round, Phase, Turn };
    static OneOf parts();

    static constexpr auto type = "adjust";
    static constexpr auto takes = adjustsGame;
    Text title() const { return parts().labelOf(what); }
    static QList<Prompt> variants(const Battle& battle) { return formForEachPart(AdjustMoment{battle}); }
    QString target = defaulted(&target, "target", {}, Words(), "game", {.isFixed = true});
    What what = required(&what, "field", {}, parts(), {.isFixed = true});
    int round =
        what == What::Round ? required(&round, "value", title(), Number{1, lastRound}, {.start = table().round}) : 0;
    Phase phase =
        what == What::Phase ? required(&phase, "value", title(), phaseOfTurn(), startingOn(table().phase)) : Phase();
    Seat turn = what == What::Turn ? required(&turn, "value", title(), PlayerName{table().players, table().active}) : 0;
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Battle& battle, const AdjustMoment& entry, Referee& referee);

struct AdjustWounds : Entry {
    static constexpr auto type = "adjust";
    static bool takes(const Reader& json) { return wordKey(json["field"].json().toString()) == u"wounds"; }
    static constexpr auto isOffered = UnitEntry::isOffered;
    static Text title() { return Text::tr("Wounds left"); }
    QString unit = required(&unit, "target", Text::tr("Unit"), UnitName{table()});
    int what = required(&what, "field", {}, OneOf{{{"wounds"}}}, {.isFixed = true});
    int wounds =
        required(&wounds, "value", title(),
                 Number{0, table().find(unit) ? table().find(unit)->squad.startingWounds() : 0, 999}, {.start = 1});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Battle& battle, const AdjustWounds& entry, Referee& referee);

struct AdjustMark : Entry {
    static constexpr auto type = "adjust";
    static constexpr auto isOffered = UnitEntry::isOffered;
    static Text title() { return Text::tr("A unit’s mark"); }
    static QList<Prompt> variants(const Battle& battle);
    QString unit = required(&unit, "target", Text::tr("Unit"), UnitName{table()});
    Status mark = required(&mark, "field", Text::tr("Mark"), oneOf<Status>(statusIds));
    bool isOn = required(&isOn, "value", Text::tr("On"), Flag(), {.start = true});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Battle& battle, const AdjustMark& entry, Referee& referee);

} // namespace tableside::warhammer
