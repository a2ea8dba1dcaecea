#include "rules/warhammer/attack/odds.h"

namespace tableside::warhammer {

Funnel funnelOf(const Attack& attack)
{
    Funnel funnel;
    for (const Pool& pool : poolsOf(attack)) {
        const Group& first = pool.firstGroupOf(attack.target);
        const double attacks = pool.attacks.mean();
        const double criticals = pool.hit ? attacks * pool.hit->chanceOf(pool.hit->critical) : 0;
        const double hits =
            attacks * (pool.hit ? pool.hit->chanceOf(pool.hit->need) : 1) + criticals * pool.extraHits.mean();
        const double automatic = pool.criticalsWound ? criticals : 0;
        const double wounds = automatic + (hits - automatic) * pool.wound.chanceOf(pool.wound.need);
        const double devastating =
            pool.isDevastating ? (hits - automatic) * pool.wound.chanceOf(pool.wound.critical) : 0;
        const double unsaved = (wounds - devastating) * (1 - chanceOnD6(saveNeed(pool, first)));
        funnel.attacks += attacks;
        funnel.hits += hits;
        funnel.wounds += wounds;
        funnel.failedSaves += unsaved + devastating;
        funnel.damage += unsaved * damageOf(pool, first, false, attack.edition).mean() +
                         devastating * damageOf(pool, first, true, attack.edition).mean();
    }
    funnel.damage += attack.mortalWounds.mean();
    return funnel;
}

QJsonObject oddsReport(const Attack& attack, const Odds& odds)
{
    const auto listOf = [](const Distribution& distribution, bool isCumulative) {
        QJsonArray list;
        for (int value = 0; value <= distribution.most(); ++value)
            list << std::min(1.0, isCumulative ? distribution.atLeast(value) : distribution[value]);
        return list;
    };
    const Funnel funnel = funnelOf(attack);
    return {{"meanWoundsLost", odds.woundsLost.mean()},
            {"meanModelsSlain", odds.modelsSlain.mean()},
            {"destroyed", std::min(1.0, odds.destroyed())},
            {"woundsLost", listOf(odds.woundsLost, false)},
            {"modelsSlain", listOf(odds.modelsSlain, false)},
            {"woundsLostAtLeast", listOf(odds.woundsLost, true)},
            {"modelsSlainAtLeast", listOf(odds.modelsSlain, true)},
            {"funnel", QJsonObject{{"attacks", funnel.attacks},
                                   {"hits", funnel.hits},
                                   {"wounds", funnel.wounds},
                                   {"failedSaves", funnel.failedSaves},
                                   {"damage", funnel.damage}}},
            {"hazardousTests", hazardousTests(attack)},
            {"ignored", QJsonArray::fromStringList(attack.ignoredAbilities())},
            {"ignoredFields", QJsonArray::fromStringList(attack.ignoredFields)}};
}

} // namespace tableside::warhammer
