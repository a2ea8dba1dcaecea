#pragma once

#include "rules/history/entry.h"

namespace tableside::history {

struct AdjustRealm : Entry {
    enum class What { Score, Capitals, Cities, Monuments };
    static OneOf parts();

    static constexpr auto type = "adjust";
    static constexpr auto takes = adjustsPlayer;
    Text title() const { return parts().labelOf(what); }
    static QList<Prompt> variants(const World& world) { return formForEachPart(AdjustRealm{world}); }
    Seat player = required(&player, "player", Text::tr("Player"), PlayerName{table().players, table().player});
    What what = required(&what, "field", {}, parts(), {.isFixed = true});
    int value = required(&value, "value", title(), Number{what == What::Score ? -999 : 0, 999});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(World& world, const AdjustRealm& entry, Referee& referee);

struct AdjustWorld : Entry {
    enum class What { Epoch, Phase, Armies, SiegeTokens, Grid };
    static OneOf parts();

    static constexpr auto type = "adjust";
    Text title() const { return parts().labelOf(what); }
    static QList<Prompt> variants(const World& world) { return formForEachPart(AdjustWorld{world}); }
    QString target = defaulted(&target, "target", {}, Words(), "game", {.isFixed = true});
    What what = required(&what, "field", {}, parts(), {.isFixed = true});
    int epoch =
        what == What::Epoch ? required(&epoch, "value", title(), Number{1, lastEpoch}, {.start = table().epoch}) : 0;
    Phase phase = what == What::Phase ? required(&phase, "value", title(), oneOf<Phase>(phaseIds),
                                                 {.start = phaseIds[size_t(table().phase)]})
                                      : Phase();
    int armies = what == What::Armies ? required(&armies, "value", title(), Number{0, 99},
                                                 {.start = table().force.armiesLeft.value_or(0)})
                                      : 0;
    int siegeTokens = what == What::SiegeTokens ? required(&siegeTokens, "value", title(), Number{0, 99},
                                                           {.start = table().force.siegeTokens})
                                                : 0;
    bool keepsGrid =
        what == What::Grid && required(&keepsGrid, "value", title(), Flag(), {.start = !table().keepsGrid});
    QString reason = optional(&reason, "reason", Text::tr("Reason"), Words());
};
void apply(World& world, const AdjustWorld& entry, Referee& referee);

} // namespace tableside::history
