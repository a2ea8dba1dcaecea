#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

struct AdjustRealm : Adjustment<AdjustRealm, Entry> {
    enum class What { Score, Capitals, Cities, Monuments };
    static OneOf parts();
    static constexpr auto takes = adjustsPlayer;
    Seat player = required(&player, "player", Text::tr("Player"), PlayerName{table().players, table().player});
    What what = partSet(&what);
    int value = required(&value, "value", title(), Number{what == What::Score ? -999 : 0, 999});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(World& world, Referee& referee) const;
};

struct AdjustWorld : Adjustment<AdjustWorld, Entry> {
    enum class What { Epoch, Phase, Armies, SiegeTokens, Grid, ScoreOnly };
    static OneOf parts();

    QString target = gameAsTarget(&target);
    What what = partSet(&what);
    int epoch = valueFor(What::Epoch, &epoch, Number{1, lastEpoch}, {.start = table().epoch});
    Phase phase = valueFor(What::Phase, &phase, oneOf<Phase>(phaseIds), {.start = phaseIds[size_t(table().phase)]});
    int armies = valueFor(What::Armies, &armies, Number{0, 99}, {.start = table().force.armiesLeft.value_or(0)});
    int siegeTokens = valueFor(What::SiegeTokens, &siegeTokens, Number{0, 99}, {.start = table().force.siegeTokens});
    bool keepsGrid = valueFor(What::Grid, &keepsGrid, Flag(), {.start = !table().keepsGrid});
    bool isScoreOnly = valueFor(What::ScoreOnly, &isScoreOnly, Flag(), {.start = !table().isScoreOnly});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
    void apply(World& world, Referee& referee) const;
};

} // namespace tableside::history
