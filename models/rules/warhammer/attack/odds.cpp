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
    struct PoolDice {
        const Pool& pool;
        Saves saves;
        Blow devastating;
        WoundCounts counts;
    };

    PoolDice diceOf(const Pool& pool, bool landsAtOnce)
    {
        PoolDice dice{pool, Saves(pool, m_attack, m_effort), {.isPrecise = pool.isPrecise}};
        if (pool.isDevastating)
            dice.devastating = Blow::of(pool, m_attack, true, m_effort, [](const Group&) { return 1.0; });
        const bool asOne = landsAtOnce && !m_attack.edition.devastatingSpills && dice.saves.onlyBlow() &&
                           *dice.saves.onlyBlow() == dice.devastating;
        dice.counts = WoundCounts::of(pool, dice.saves.share(), asOne, m_effort);
        return dice;
    }

    // The chances after the normal wounds, apart for each number of Devastating wounds still to land.
    std::vector<Chances> afterNormalWounds(const PoolDice& dice, Chances start)
    {
        const WoundCounts& counts = dice.counts;
        const double spread = counts.mostDevastating() - counts.fewestDevastating() + 1;
        const double held = spread * m_track.size() + 3.0 * counts.mostDevastating() + counts.size();
        m_effort.hold(held);
        m_effort.spend(200 + held + 2.0 * counts.mostNormal());
        std::vector<Chances> byPending(counts.mostDevastating() + 1);
        dice.saves.follow(m_track, std::move(start), counts.mostNormal(), m_effort,
                          [&](int normal, const Chances& chances) {
                              for (int pending = counts.fewestDevastating();
                                   pending <= counts.mostDevastating() && normal >= counts.fewestNormal(); ++pending) {
                                  if (const double chance = counts.chance(normal, pending); chance >= negligible) {
                                      m_effort.spend(m_track.size());
                                      addTo(byPending[pending], chances, chance);
                                  }
                              }
                          });
        m_effort.release(held);
        return byPending;
    }

    // Horner's rule: what has one more wound to land is struck once more.
    Chances afterDevastating(const Pool& pool, const Blow& blow, std::vector<Chances> byPending)
    {
        Chances sum = std::move(byPending.back());
        sum.resize(m_track.size());
        for (int pending = int(byPending.size()) - 2; pending >= 0; --pending) {
            if (m_attack.edition.devastatingSpills)
                sum = afterSpillingWound(pool, sum);
            else
                m_track.strike(sum, blow, m_effort);
            if (!byPending[pending].empty())
                addTo(sum, byPending[pending]);
        }
        return sum;
    }

    Chances afterPool(const Pool& pool, Chances start, bool isFirst)
    {
        const auto resolve = [this](const Pool& rolled, Chances from) {
            const PoolDice dice = diceOf(rolled, true);
            return afterDevastating(rolled, dice.devastating, afterNormalWounds(dice, std::move(from)));
        };
        const int leaders = toughnessOfLeaders(m_attack);
        if (isFirst || leaders == m_attack.target.toughness)
            return resolve(pool, std::move(start));

        m_effort.spend(4.0 * m_track.size());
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
        std::vector<std::pair<const Pool*, Blow>> waiting; // This has the pool and the blow behind each count.
        std::map<std::vector<int>, Chances> branches;
        branches.emplace(std::vector<int>(), std::move(start));
        for (const Pool& pool : pools) {
            const PoolDice dice = diceOf(pool, false);
            const bool isLikeLast =
                !waiting.empty() && waiting.back().second == dice.devastating && !m_attack.edition.devastatingSpills;
            if (pool.isDevastating && !isLikeLast)
                m_effort.hold(waiting.emplace_back(&pool, dice.devastating).second.numbersHeld());

            // A branch holds its chances, its counts and its place in the map.
            const double branchSize = m_track.size() + double(waiting.size()) / 2 + 20;
            m_effort.hold(double(branches.size()) * branchSize);
            for (auto earlier = std::exchange(branches, {}); !earlier.empty(); m_effort.release(branchSize)) {
                auto branch = earlier.extract(earlier.begin());
                std::vector<int>& counts = branch.key();
                counts.resize(waiting.size());
                for (Chances& next : afterNormalWounds(dice, std::move(branch.mapped()))) {
                    if (std::reduce(next.begin(), next.end()) >= negligible) {
                        m_effort.spend(400 + branchSize);
                        if (Chances& sum = branches[counts]; sum.empty()) {
                            m_effort.hold(branchSize);
                            sum = std::move(next);
                        } else {
                            addTo(sum, next);
                        }
                    }
                    ++counts.back();
                }
            }
            m_effort.release(double(branches.size()) * branchSize);
        }
        for (const auto& [pool, blow] : waiting) {
            m_effort.spend(double(branches.size()) * (300 + double(waiting.size())));
            std::map<std::vector<int>, std::vector<Chances>> byLaterCounts;
            for (auto& [counts, chances] : std::exchange(branches, {})) {
                std::vector<Chances>& byPending = byLaterCounts[{counts.begin() + 1, counts.end()}];
                byPending.resize(std::max(byPending.size(), size_t(counts.front()) + 1));
                byPending[counts.front()] = std::move(chances);
            }
            for (auto& [later, byPending] : byLaterCounts)
                branches[later] = afterDevastating(*pool, blow, std::move(byPending));
        }
        return std::move(branches.begin()->second);
    }

    // They land one at a time, and so spill from model to model.
    Chances afterMortalWounds(const Distribution& count, bool isPrecise, Chances chances)
    {
        Blow& point = m_mortalWound;
        point.isPrecise = isPrecise;
        if (point.losses.empty()) {
            for (const Group& group : m_attack.target.groups)
                point.addGroup(group, Distribution::constant(1), feelNoPainNeed(group, true));
        }
        m_effort.spend(1.5 * (count.most() + 1) * m_track.size());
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
            m_effort.spend(50 + 2.0 * m_track.size());
            if (std::reduce(onGroup.begin(), onGroup.end()) == 0)
                continue;
            m_effort.spend(stepsOfDamage(pool));
            const Distribution damage = damageOf(pool, m_attack.target.groups[group], true, m_attack.edition);
            addTo(sum, afterMortalWounds(damage, pool.isPrecise, std::move(onGroup)));
        }
        return sum;
    }

    const Attack& m_attack;
    std::vector<Pool> m_pools;
    Effort m_effort;
    Track m_track;
    Blow m_mortalWound; // It is worked out when the first one lands.
};

} // namespace

Odds exactOdds(const Attack& attack, double allowance)
{
    return Resolution(attack, allowance).run();
}

} // namespace tableside::warhammer
