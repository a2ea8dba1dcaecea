#include "rules/warhammer/attack/odds.h"

#include "rules/warhammer/attack/mortal_wounds.h"
#include "rules/warhammer/attack/saves.h"
#include "rules/warhammer/attack/wound_counts.h"

#include <map>

namespace tableside::warhammer {
namespace {

// Whether no damage can be lost to overkill and no model differs, so that the order of wounds cannot matter.
bool isOrderless(const Attack& attack, const std::vector<Pool>& pools)
{
    const std::vector<Group>& groups = attack.target.groups;
    const auto dealsOne = [](const Pool& pool) {
        return pool.weapon->damage.most() + pool.addedDamage.most() + pool.weapon->criticalWoundDamage <= 1;
    };
    return groups.size() == 1 &&
           (groups[0].models == 1 || groups[0].wounds == 1 || std::ranges::all_of(pools, dealsOne));
}

// Returns the first pool whose Devastating wounds must wait for later pools, or the number of pools if none must.
size_t firstHeldBack(const Attack& attack, const std::vector<Pool>& pools)
{
    const auto first = std::ranges::find_if(pools, &Pool::isDevastating);
    const bool holdsBack = pools.end() - first > 1 && !attack.edition.poolsWeapons && !isOrderless(attack, pools);
    return holdsBack ? first - pools.begin() : pools.size();
}

// A single damage re-roll that waits with Devastating wounds needs a flag to itself, and the others take turns with
// one. Returns the number of flags.
int giveRerollFlags(std::vector<Pool>& pools, size_t heldBackFrom)
{
    int flags = 0;
    int shared = 0;
    // The Track refuses far fewer flags than the bits of an int.
    const auto newFlag = [&] { return 1 << std::min(flags++, 30); };
    for (size_t index = 0; index < pools.size(); ++index) {
        Pool& pool = pools[index];
        if (!pool.rerollsOneDamage)
            continue;
        const bool waits = pool.isDevastating && index >= heldBackFrom;
        if (!waits && shared == 0)
            shared = newFlag();
        pool.rerollFlag = waits ? newFlag() : shared;
    }
    return flags;
}

class Resolution
{
public:
    Resolution(const Attack& attack, double allowance)
        : m_attack(attack)
        , m_pools(poolsOf(attack))
        , m_firstHeldBack(firstHeldBack(attack, m_pools))
        , m_effort(allowance)
        , m_track(attack.target, std::ranges::any_of(m_pools, &Pool::isPrecise),
                  giveRerollFlags(m_pools, m_firstHeldBack), m_effort)
        , m_mortalWounds(attack, m_track, m_effort)
    {
    }

    Odds run()
    {
        Chances chances = m_track.untouched();
        for (size_t index = 0; index < m_firstHeldBack; ++index) {
            chances = afterPool(m_pools[index], std::move(chances), index == 0);
            m_track.clearFlags(chances, m_pools[index].rerollFlag, m_effort);
        }
        if (m_firstHeldBack < m_pools.size())
            chances = afterPoolsHeldBack(std::span(m_pools).subspan(m_firstHeldBack), std::move(chances));
        if (m_attack.mortalWounds.most() > 0)
            chances = m_mortalWounds.afterLast(std::move(chances));
        return {m_track.woundsLost(chances), m_track.modelsSlain(chances)};
    }

private:
    // A pool's dice, as far as they do not depend on the state of the target.
    struct PoolDice {
        const Pool& pool;
        Saves saves;
        std::optional<Saves> criticalSaves; // Critical wounds with better AP or damage are saved after the others.
        Blow devastating;
        WoundCounts counts;
    };

    PoolDice diceOf(const Pool& pool, bool landsAtOnce)
    {
        Saves saves(pool, m_attack, m_effort);
        std::optional<Saves> criticalSaves;
        Blow devastating;
        WoundCounts::Shares shares{saves.share()};
        const Blow* critical = nullptr;
        if (pool.isDevastating) {
            devastating = Blow::of(pool.ofCriticalWounds(), m_attack, true, m_effort, [](const Group&) { return 1.0; });
            critical = landsAtOnce && !m_attack.edition.devastatingSpills ? &devastating : nullptr;
        } else if (pool.criticalWoundsDiffer()) {
            shares.critical = criticalSaves.emplace(pool.ofCriticalWounds(), m_attack, m_effort).share();
            critical = criticalSaves->onlyBlow();
        }
        shares.areAlike = critical && saves.onlyBlow() && *saves.onlyBlow() == *critical;
        return {pool, std::move(saves), std::move(criticalSaves), std::move(devastating),
                WoundCounts::of(pool, shares, m_effort)};
    }

    // The chances after the normal wounds, apart for each number of critical wounds still to land.
    std::vector<Chances> afterNormalWounds(const PoolDice& dice, Chances start)
    {
        const WoundCounts& counts = dice.counts;
        const double spread = counts.mostCritical() - counts.fewestCritical() + 1;
        const double held = spread * m_track.size() + 3.0 * counts.mostCritical() + counts.size();
        m_effort.hold(held);
        m_effort.spend(200 + held + 2.0 * counts.mostNormal());
        std::vector<Chances> byPending(counts.mostCritical() + 1);
        const auto shareOut = [&](int normal, const Chances& chances) {
            if (normal < counts.fewestNormal())
                return;
            for (int pending = counts.fewestCritical(); pending <= counts.mostCritical(); ++pending) {
                if (const double chance = counts.chance(normal, pending); chance >= negligible) {
                    m_effort.spend(m_track.size());
                    addTo(byPending[pending], chances, chance);
                }
            }
        };
        dice.saves.follow(m_track, std::move(start), counts.mostNormal(), m_effort, std::cref(shareOut));
        m_effort.release(held);
        return byPending;
    }

    // The chances after every wound that allows a save, apart for each number of Devastating wounds still to land.
    std::vector<Chances> afterSaves(const PoolDice& dice, Chances start)
    {
        std::vector<Chances> byPending = afterNormalWounds(dice, std::move(start));
        if (dice.criticalSaves)
            return {dice.criticalSaves->afterAll(m_track, std::move(byPending), m_effort)};
        return byPending;
    }

    Chances afterDevastating(const Pool& pool, const Blow& blow, std::vector<Chances> byPending)
    {
        return m_track.afterAll(std::move(byPending), [&](Chances& sum) {
            if (m_attack.edition.devastatingSpills)
                sum = m_mortalWounds.afterSpillingWound(pool.ofCriticalWounds(), sum);
            else
                m_track.strike(sum, blow, m_effort);
        });
    }

    Chances afterPool(const Pool& pool, Chances start, bool isFirst)
    {
        const auto resolve = [this](const Pool& rolled, Chances from) {
            const PoolDice dice = diceOf(rolled, true);
            return afterDevastating(rolled, dice.devastating, afterSaves(dice, std::move(from)));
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
                for (Chances& next : afterSaves(dice, std::move(branch.mapped()))) {
                    m_track.clearFlags(next, pool.isDevastating ? 0 : pool.rerollFlag, m_effort);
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
            for (auto& [later, byPending] : byLaterCounts) {
                Chances& chances = branches[later] = afterDevastating(*pool, blow, std::move(byPending));
                m_track.clearFlags(chances, pool->rerollFlag, m_effort);
            }
        }
        return std::move(branches.begin()->second);
    }

    const Attack& m_attack;
    std::vector<Pool> m_pools;
    size_t m_firstHeldBack;
    Effort m_effort;
    Track m_track;
    MortalLanding m_mortalWounds;
};

} // namespace

Odds exactOdds(const Attack& attack, double allowance)
{
    return Resolution(attack, allowance).run();
}

} // namespace tableside::warhammer
