#include "rules/warhammer/attack/odds.h"

#include <cmath>

namespace tableside::warhammer {
namespace {

// Returns the mean of `chance` to the power of the dice's total: the chance that so many tries all go one way.
double chanceOfAll(double chance, const Handful& dice)
{
    const double onD3 = (chance + std::pow(chance, 2) + std::pow(chance, 3)) / 3;
    const double onD6 = onD3 * (1 + std::pow(chance, 3)) / 2;
    return std::pow(chance, dice.fixed) * std::pow(onD3, dice.d3) * std::pow(onD6, dice.d6);
}

// Returns the chance that something happens to none of the pool's hits, given the chance that it spares a hit which
// rolls to wound, and one which wounds at once.
double chanceToSpareHits(const Pool& pool, double rolled, double automatic)
{
    if (!pool.hit)
        return chanceOfAll(rolled, pool.attacks);
    const double critical =
        (pool.criticalsWound ? automatic : rolled) * chanceOfAll(rolled, Handful::of(pool.extraHits));
    const auto ofDie = [&](const Test& hit) {
        return 1 - hit.chanceOf(hit.need) * (1 - rolled) + hit.chanceOf(hit.critical) * (critical - rolled);
    };
    const double all = chanceOfAll(ofDie(*pool.hit), pool.attacks);
    const double unwanted = chanceOfAll(ofDie(*pool.hit) - pool.hit->chanceToWantOne(), pool.attacks);
    return unwanted + (all - unwanted) * ofDie(pool.hit->withoutRerolls());
}

// Does the same for the pool's wounds, given the chance that it spares a normal wound, and a critical one.
double chanceToSpareWounds(const Pool& pool, double normal, double critical)
{
    const auto ofDie = [&](const Test& wound) {
        return 1 - wound.chanceOf(wound.need) * (1 - normal) + wound.chanceOf(wound.critical) * (critical - normal);
    };
    const double all = chanceToSpareHits(pool, ofDie(pool.wound), normal);
    const double unwanted = chanceToSpareHits(pool, ofDie(pool.wound) - pool.wound.chanceToWantOne(), normal);
    return unwanted + (all - unwanted) * ofDie(pool.wound.withoutRerolls());
}

// Returns the mean number of dice that reach the face, when the single re-roll is used with the chance `again`.
double meanReaching(const Test& test, int face, double dice, double again)
{
    return dice * test.chanceOf(face) + again * chanceOnD6(face);
}

// Returns the mean damage that the single re-roll adds. Normal wounds come first, and so have the first call on it.
double gainOfDamageReroll(const Pool& pool, const Attack& attack, double normalFails, double criticalFails)
{
    const Group& first = pool.firstGroupOf(attack.target);
    const double wanted = splitDamageOf(pool, first, false, attack.edition).spendingReroll.atLeast(0);
    const auto gainIfUsed = [&](const Pool& wounds, bool isDevastating) {
        const SplitDamage split = splitDamageOf(wounds, first, isDevastating, attack.edition);
        return (split.keepingReroll.mean() + split.spendingReroll.mean() -
                damageOf(wounds, first, isDevastating, attack.edition).mean()) /
               wanted;
    };
    const double afterNormal = chanceToSpareWounds(pool, 1 - normalFails * wanted, 1);
    const double afterCritical = chanceToSpareWounds(pool, 1 - normalFails * wanted, 1 - criticalFails * wanted);
    return (1 - afterNormal) * gainIfUsed(pool, false) +
           (afterNormal - afterCritical) * gainIfUsed(pool.ofCriticalWounds(), pool.isDevastating);
}

void addToFunnel(Funnel& funnel, const Pool& pool, const Attack& attack)
{
    const double attacks = pool.attacks.mean();
    double hits = attacks;
    double automatic = 0;
    if (const std::optional<Test>& hit = pool.hit) {
        const double again = hit->rerollsOne ? 1 - chanceOfAll(1 - hit->chanceToWantOne(), pool.attacks) : 0;
        const double criticals = meanReaching(*hit, hit->critical, attacks, again);
        hits = meanReaching(*hit, hit->need, attacks, again) + criticals * pool.extraHits.mean();
        automatic = pool.criticalsWound ? criticals : 0;
    }
    const Test& wound = pool.wound;
    const double again = wound.rerollsOne ? 1 - chanceToSpareHits(pool, 1 - wound.chanceToWantOne(), 1) : 0;
    const double wounds = automatic + meanReaching(wound, wound.need, hits - automatic, again);
    const double criticals =
        pool.criticalWoundsDiffer() ? meanReaching(wound, wound.critical, hits - automatic, again) : 0;

    const Group& first = pool.firstGroupOf(attack.target);
    const Pool ofCriticals = pool.ofCriticalWounds();
    const double normalFails = saveOf(pool, first).chanceToFail();
    const double criticalFails = pool.isDevastating ? 1 : saveOf(ofCriticals, first).chanceToFail();
    const double unsavedNormal = (wounds - criticals) * normalFails;
    const double unsavedCritical = criticals * criticalFails;
    funnel.attacks += attacks;
    funnel.hits += hits;
    funnel.wounds += wounds;
    funnel.failedSaves += unsavedNormal + unsavedCritical;
    funnel.damage += unsavedNormal * damageOf(pool, first, false, attack.edition).mean() +
                     unsavedCritical * damageOf(ofCriticals, first, pool.isDevastating, attack.edition).mean();
    if (pool.rerollsOneDamage)
        funnel.damage += gainOfDamageReroll(pool, attack, normalFails, criticalFails);
}

} // namespace

Funnel funnelOf(const Attack& attack)
{
    Funnel funnel;
    for (const Pool& pool : poolsOf(attack))
        addToFunnel(funnel, pool, attack);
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
