#pragma once

#include "rules/warhammer/attack/effort.h"
#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {

struct Odds {
    Distribution woundsLost; // without overkill
    Distribution modelsSlain;

    double destroyed() const { return modelsSlain.chances().back(); }
    // The share of all results that are worse than this one, with equal ones counted half.
    double luckOf(int lost) const { return 1 - woundsLost.atLeast(lost) + woundsLost[lost] / 2; }
};

// Computed, never sampled.
Odds exactOdds(const Attack& attack, double allowance = Effort::patient);

// The means on the way to the result. Saves and damage are those of the models that each pool meets first.
struct Funnel {
    double attacks = 0;
    double hits = 0;
    double wounds = 0;
    double failedSaves = 0; // with the wounds that allow none
    double damage = 0;      // before Feel No Pain and overkill
};
Funnel funnelOf(const Attack& attack);

// The output of `tableside odds --json`.
QJsonObject oddsReport(const Attack& attack, const Odds& odds);

} // namespace tableside::warhammer
