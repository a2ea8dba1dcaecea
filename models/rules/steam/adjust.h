#pragma once

#include "rules/steam/actions.h"
#include "rules/steam/turns.h"
#include "rules/steam/urbanization.h"

namespace tableside::steam {

struct AdjustCompany : Adjustment<AdjustCompany, PlayerEntry> {
    enum class What { Cash, Income, Shares, Engine, Sections, Score, Action, Out };
    static OneOf parts();
    static constexpr auto takes = adjustsPlayer;

    What what = partSet(&what);
    int number = what <= What::Score ? required(&number, "value", title(),
                                                Number{what == What::Score ? -largestAmount : 0, largestAmount})
                                     : 0;
    Action action =
        what == What::Action ? defaulted(&action, "value", title(), actionOrNone(table()), Action::None) : Action::None;
    bool isOut = valueFor(What::Out, &isOut, Flag(), {.start = true});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Table& table, Referee& referee) const;
};

struct AdjustGame : Adjustment<AdjustGame, Entry> {
    enum class What { Round, Phase, Order, Turn, NewCities };
    static OneOf parts();

    QString target = gameAsTarget(&target);
    // With no `field`, the target names what is set.
    What what = partSet(&what, isGiven("field") || target == u"game" ? "field" : "target");
    int round = valueFor(What::Round, &round, Number{1, table().lastRound}, {.start = table().round});
    Phase phase = valueFor(What::Phase, &phase, phasesToJoin(table()),
                           {.start = phaseIds[size_t(std::min(table().phase, Phase::Scoring))]});
    Seats order = valueFor(What::Order, &order, Ranking{table().players, table().order});
    Seat turn = valueFor(What::Turn, &turn, PlayerName{table().players, table().due.value(0)});
    QList<int> newCities = valueFor(What::NewCities, &newCities, newCityLetters(),
                                    {.start = QJsonArray::fromStringList(newCitiesOn(table()))});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(Table& table, Referee& referee) const;
};

} // namespace tableside::steam
