#include "rules/warhammer/attack/odds.h"

#include "rules/warhammer/attack/saves.h"
#include "rules/warhammer/attack/wound_counts.h"

#include <map>

namespace tableside::warhammer {
namespace {

void addTo(Chances& sum, const Chances& more, double scale = 1)
{
    sum.resize(more.size());
    for (size_t state = 0; state < more.size(); ++state)
        sum[state] += scale * more[state];
}

// Whether no damage can be lost to overkill and no model differs, so that the order of wounds cannot matter.
bool isOrderless(const Attack& attack, const std::vector<Pool>& pools)
{
    const std::vector<Group>& groups = attack.target.groups;
    const auto dealsOne = [](const Pool& pool) { return pool.weapon->damage.most() + pool.addedDamage.most() <= 1; };
    return groups.size() == 1 &&
           (groups[0].models == 1 || groups[0].wounds == 1 || std::ranges::all_of(pools, dealsOne));
}

class Resolution
{
public:
    Resolution(const Attack& attack, double allowance)
        : m_attack(attack)
        , m_pools(poolsOf(attack))
        , m_effort(allowance)
        , m_track(attack.target, std::ranges::any_of(m_pools, &Pool::isPrecise), m_effort)
    {
    }

    Odds run()
    {
        const auto firstDevastating = std::ranges::find_if(m_pools, &Pool::isDevastating);
        const bool holdsBack =
            m_pools.end() - firstDevastating > 1 && !m_attack.edition.poolsWeapons && !isOrderless(m_attack, m_pools);
        Chances chances = m_track.untouched();
        for (auto pool = m_pools.begin(); pool != (holdsBack ? firstDevastating : m_pools.end()); ++pool)
            chances = afterPool(*pool, std::move(chances), pool == m_pools.begin());
        if (holdsBack)
            chances = afterPoolsHeldBack({firstDevastating, m_pools.end()}, std::move(chances));
        if (m_attack.mortalWounds.most() > 0)
            chances = afterMortalWounds(m_attack.mortalWounds.distribution(), false, std::move(chances));
        return {m_track.woundsLost(chances), m_track.modelsSlain(chances)};
    }

private:
    // A pool's dice, as far as they do not depend on the state of the target.
    struct Volley {
        const Pool& pool;
        Saves saves;
        Blow devastating;
        WoundCounts counts;
    };

    Volley volleyOf(const Pool& pool, bool landsAtOnce)
    {
        Volley volley{pool, Saves(pool, m_attack), {.isPrecise = pool.isPrecise}};
        if (pool.isDevastating) {
            for (const Group& group : m_attack.target.groups)
                volley.devastating.addGroup(group, damageOf(pool, group, true, m_attack.edition),
                                            feelNoPainNeed(group, true));
        }
        const bool asOne = landsAtOnce && !m_attack.edition.devastatingSpills && volley.saves.onlyBlow() &&
                           *volley.saves.onlyBlow() == volley.devastating;
        volley.counts = WoundCounts::of(pool, volley.saves.share(), asOne, m_effort);
        return volley;
    }

    // The chances after the normal wounds, apart for each number of Devastating wounds still to land.
    std::vector<Chances> afterNormalWounds(const Volley& volley, Chances start)
    {
        const WoundCounts& counts = volley.counts;
        m_effort.expectToHold(double(counts.mostDevastating() - counts.fewestDevastating() + 1) * m_track.size());
        std::vector<Chances> byPending(counts.mostDevastating() + 1);
        volley.saves.follow(
            m_track, std::move(start), counts.mostNormal(), m_effort, [&](int normal, const Chances& chances) {
                for (int pending = counts.fewestDevastating();
                     pending <= counts.mostDevastating() && normal >= counts.fewestNormal(); ++pending) {
                    if (const double chance = counts.chance(normal, pending); chance >= negligible) {
                        m_effort.spend(m_track.size());
                        addTo(byPending[pending], chances, chance);
                    }
                }
            });
        return byPending;
    }

    // Horner's rule: what has one more wound to land is struck once more.
    Chances afterDevastating(const Volley& volley, std::vector<Chances> byPending)
    {
        Chances sum = std::move(byPending.back());
        sum.resize(m_track.size());
        for (int pending = int(byPending.size()) - 2; pending >= 0; --pending) {
            if (m_attack.edition.devastatingSpills)
                sum = afterSpillingWound(volley.pool, sum);
            else
                m_track.strike(sum, volley.devastating, m_effort);
            if (!byPending[pending].empty())
                addTo(sum, byPending[pending]);
        }
        return sum;
    }

    Chances afterPool(const Pool& pool, Chances start, bool isFirst)
    {
        const auto resolve = [this](const Pool& rolled, Chances from) {
            const Volley volley = volleyOf(rolled, true);
            return afterDevastating(volley, afterNormalWounds(volley, std::move(from)));
        };
        const int leaders = toughnessOfLeaders(m_attack);
        if (isFirst || leaders == m_attack.target.toughness)
            return resolve(pool, std::move(start));

        Chances alone(m_track.size());
        for (int state = 0; state < m_track.size(); ++state) {
            if (m_track.hasOnlyCharactersAt(state))
                std::swap(alone[state], start[state]);
        }
        Pool atLeaders = pool;
        atLeaders.wound = woundTest(*pool.weapon, leaders, m_attack.situation);
        Chances sum = resolve(pool, std::move(start));
        addTo(sum, resolve(atLeaders, std::move(alone)));
        return sum;
    }

    // 10th edition lands Devastating wounds after every weapon's normal ones, so the counts that wait are part of the
    // state. Weapons whose Devastating wounds follow each other and do the same share one count.
    Chances afterPoolsHeldBack(std::span<const Pool> pools, Chances start)
    {
        std::vector<Volley> volleys;
        std::vector<size_t> waiting; // the volley behind each count
        std::map<std::vector<int>, Chances> branches;
        branches.emplace(std::vector<int>(), std::move(start));
        for (const Pool& pool : pools) {
            const Volley& volley = volleys.emplace_back(volleyOf(pool, false));
            const bool isLikeLast = !waiting.empty() && volleys[waiting.back()].devastating == volley.devastating &&
                                    !m_attack.edition.devastatingSpills;
            if (pool.isDevastating && !isLikeLast)
                waiting.push_back(volleys.size() - 1);
            const int spread = volley.counts.mostDevastating() - volley.counts.fewestDevastating() + 1;
            m_effort.expectToHold(double(branches.size()) * (isLikeLast ? 1 : spread) * (m_track.size() + 20) / 2);

            for (auto& [counts, chances] : std::exchange(branches, {})) {
                std::vector<int> longer = counts;
                longer.resize(waiting.size());
                for (const Chances& next : afterNormalWounds(volley, chances)) {
                    if (std::reduce(next.begin(), next.end()) >= negligible)
                        addTo(branches[longer], next);
                    ++longer.back();
                }
            }
        }
        for (const size_t volley : waiting) {
            std::map<std::vector<int>, std::vector<Chances>> byLaterCounts;
            for (auto& [counts, chances] : std::exchange(branches, {})) {
                std::vector<Chances>& byPending = byLaterCounts[{counts.begin() + 1, counts.end()}];
                byPending.resize(std::max(byPending.size(), size_t(counts.front()) + 1));
                byPending[counts.front()] = std::move(chances);
            }
            for (auto& [later, byPending] : byLaterCounts)
                branches[later] = afterDevastating(volleys[volley], std::move(byPending));
        }
        return std::move(branches.begin()->second);
    }

    // They land one at a time, and so spill from model to model.
    Chances afterMortalWounds(const Distribution& count, bool isPrecise, Chances chances)
    {
        Blow point{.isPrecise = isPrecise};
        for (const Group& group : m_attack.target.groups)
            point.addGroup(group, Distribution::constant(1), feelNoPainNeed(group, true));
        Chances sum;
        for (int landed = 0; landed <= count.most(); ++landed) {
            addTo(sum, chances, count[landed]);
            m_track.strike(chances, point, m_effort);
        }
        return sum;
    }

    // At launch a Devastating wound became mortal wounds, after the model that it met had modified its damage.
    Chances afterSpillingWound(const Pool& pool, const Chances& start)
    {
        Chances sum(m_track.size());
        sum.back() = start.back();
        for (int group = 0; group < int(m_attack.target.groups.size()); ++group) {
            Chances onGroup(m_track.size());
            for (int state = 0; state < m_track.size(); ++state)
                onGroup[state] = m_track.groupAt(state, pool.isPrecise) == group ? start[state] : 0;
            const Distribution damage = damageOf(pool, m_attack.target.groups[group], true, m_attack.edition);
            addTo(sum, afterMortalWounds(damage, pool.isPrecise, std::move(onGroup)));
        }
        return sum;
    }

    const Attack& m_attack;
    std::vector<Pool> m_pools;
    Effort m_effort;
    Track m_track;
};

} // namespace

Odds exactOdds(const Attack& attack, double allowance)
{
    return Resolution(attack, allowance).run();
}

} // namespace tableside::warhammer
