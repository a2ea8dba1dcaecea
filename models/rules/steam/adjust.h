#pragma once

#include "rules/steam/actions.h"
#include "rules/steam/turns.h"
#include "rules/steam/urbanization.h"

namespace tableside::steam {

struct AdjustCompany : PlayerEntry {
    enum class What { Cash, Income, Shares, Engine, Sections, Score, Action, Out };
    static OneOf parts();

    static constexpr auto type = "adjust";
    static constexpr auto takes = adjustsPlayer;
    Text title() const { return parts().labelOf(what); }
    static QList<Prompt> variants(const Table& table) { return formForEachPart(AdjustCompany{table}); }
    What what = required(&what, "field", {}, parts(), {.isFixed = true});
    int number = what <= What::Score ? required(&number, "value", title(),
                                                Number{what == What::Score ? -largestAmount : 0, largestAmount})
                                     : 0;
    Action action = what == What::Action
                        ? defaulted(&action, "value", title(), actionOrNone(*table().map), Action::None)
                        : Action::None;
    bool isOut = what == What::Out && required(&isOut, "value", title(), Flag(), {.start = true});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Table& table, const AdjustCompany& entry, Referee& referee);

struct AdjustGame : Entry {
    enum class What { Round, Phase, Order, Turn, NewCities };
    static OneOf parts();

    static constexpr auto type = "adjust";
    Text title() const { return parts().labelOf(what); }
    static QList<Prompt> variants(const Table& table) { return formForEachPart(AdjustGame{table}); }
    QString target = defaulted(&target, "target", {}, Words(), "game", {.isFixed = true});
    // With no `field`, the target names what is set.
    What what =
        required(&what, isGiven("field") || target == u"game" ? "field" : "target", {}, parts(), {.isFixed = true});
    int round = what == What::Round
                    ? required(&round, "value", title(), Number{1, table().lastRound}, {.start = table().round})
                    : 0;
    Phase phase = what == What::Phase ? required(&phase, "value", title(), phasesToJoin(table()),
                                                 {.start = phaseIds[size_t(std::min(table().phase, Phase::Scoring))]})
                                      : Phase();
    Seats order =
        what == What::Order ? required(&order, "value", title(), Ranking{table().players, table().order}) : Seats();
    Seat turn =
        what == What::Turn ? required(&turn, "value", title(), PlayerName{table().players, table().due.value(0)}) : 0;
    QList<int> newCities = what == What::NewCities
                               ? required(&newCities, "value", title(), newCityLetters(),
                                          {.start = QJsonArray::fromStringList(newCitiesOn(table()))})
                               : QList<int>();
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(Table& table, const AdjustGame& entry, Referee& referee);

} // namespace tableside::steam
