#include "rules/warhammer/attack/mortal_wounds.h"

namespace tableside::warhammer {

void MortalLanding::aimAt(const std::vector<Group>& groups, bool isPrecise)
{
    m_point.isPrecise = isPrecise;
    if (std::exchange(m_groups, &groups) == &groups)
        return;
    m_effort.spend(100.0 * double(groups.size()));
    m_point.losses.clear();
    for (const Group& group : groups)
        m_point.losses.push_back(Blow::Loss::of(group, Distribution::constant(1), feelNoPainNeed(group, true), 1, 0));
}

Chances MortalLanding::after(const Distribution& count, Chances chances)
{
    m_effort.spend(1.5 * (count.most() + 1) * m_track.size());
    Chances sum;
    for (int landed = 0; landed <= count.most(); ++landed) {
        addTo(sum, chances, count[landed]);
        m_track.strike(chances, m_point, m_effort);
    }
    return sum;
}

Chances MortalLanding::afterLast(Chances start)
{
    aimAt(m_attack.target.groups, false);
    return after(m_attack.mortalWounds.distribution(), std::move(start));
}

Chances MortalLanding::afterSpillingWound(const Pool& pool, const Chances& start)
{
    const std::vector<Group>& groups = pool.groupsOf(m_attack.target);
    aimAt(groups, pool.isPrecise);
    const auto partOf = [&](int group, bool hasReroll) {
        Chances part(m_track.size());
        for (int first = 0, flags = 0; first < m_track.size(); first += m_track.layerSize(), ++flags) {
            if (((pool.rerollFlag & ~flags) != 0) != hasReroll)
                continue;
            for (int state = 0; state < m_track.layerSize(); ++state)
                part[first + state] = m_track.groupAt(state, pool.isPrecise) == group ? start[first + state] : 0;
        }
        m_effort.spend(50 + 2.0 * m_track.size());
        return part;
    };
    const auto isPossible = [](const Chances& part) { return std::reduce(part.begin(), part.end()) > 0; };

    // The last state of each layer is a destroyed unit, which nothing changes.
    Chances sum(m_track.size());
    for (int state = m_track.layerSize() - 1; state < m_track.size(); state += m_track.layerSize())
        sum[state] = start[state];
    for (int group = 0; group < int(groups.size()); ++group) {
        if (Chances part = partOf(group, false); isPossible(part)) {
            m_effort.spend(stepsOfDamage(pool));
            addTo(sum, after(damageOf(pool, groups[group], true, m_attack.edition), std::move(part)));
        }
        if (Chances part = pool.rerollFlag == 0 ? Chances() : partOf(group, true); isPossible(part)) {
            m_effort.spend(2 * stepsOfDamage(pool));
            const SplitDamage damage = splitDamageOf(pool, groups[group], true, m_attack.edition);
            addTo(sum, after(damage.keepingReroll, part));
            // The flag is clear throughout this part, so a shift sets it.
            std::rotate(part.begin(), part.end() - ptrdiff_t(pool.rerollFlag) * m_track.layerSize(), part.end());
            addTo(sum, after(damage.spendingReroll, std::move(part)));
        }
    }
    return sum;
}

} // namespace tableside::warhammer
