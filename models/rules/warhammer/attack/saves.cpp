#include "rules/warhammer/attack/saves.h"

#include <bitset>

namespace tableside::warhammer {

Saves::Saves(const Pool& pool, const Attack& attack, Effort& effort)
{
    std::bitset<impossible + 1> needs;
    for (const Group& group : attack.target.groups) {
        needs.set(saveNeed(pool, group));
        m_highestNeed = std::max(m_highestNeed, saveNeed(pool, group));
    }
    m_isUniform = needs.count() == 1;

    const auto addBand = [&](int highestFace, const auto& chanceToFail) {
        const auto lands = [&](const Group& group) { return chanceToFail(saveNeed(pool, group)); };
        m_bands.push_back({highestFace, Blow::of(pool, attack, false, effort, lands)});
    };
    if (!attack.edition.savesLowestFirst) {
        addBand(m_highestNeed - 1, [&](int need) { return (need - 1.0) / (m_highestNeed - 1); });
        return;
    }
    for (int face = 1; face < m_highestNeed; ++face) {
        if (needs[face + 1])
            addBand(face, [&](int need) { return face < need ? 1.0 : 0.0; });
    }
}

// With the lowest dice applied first, let after[t] be the chances after t dice that all fell in the bands so far. Of t
// dice in one band more, a binomial number j fall in the new one, and they come last: j blows on after[t − j].
void Saves::follow(const Track& track, Chances start, int most, Effort& effort, const Visit& visit) const
{
    std::vector<Chances> after;
    const double held = m_bands.size() > 1 ? (most + 1.0) * (track.size() + 5) : 0;
    effort.hold(held);
    effort.spend(4 * held);
    // This is about what the later bands will cost, so the refusal comes at once.
    effort.expect(double(m_bands.size() - 1) * most * most * track.size());
    bool isAlive = true;
    for (int dice = 0; dice <= most; ++dice) {
        if (m_bands.size() > 1)
            after.push_back(start);
        else
            visit(dice, start);
        isAlive = isAlive && dice < most && track.strike(start, m_bands.front().blow, effort);
    }

    for (size_t band = 1; band < m_bands.size(); ++band) {
        const double inNewBand = 1 - double(m_bands[band - 1].highestFace) / m_bands[band].highestFace;
        // Downward, so that after[t] is replaced only when nothing needs it any more.
        for (int dice = most; dice > 0; --dice) {
            const Distribution split = Distribution::binomial(dice, inNewBand);
            effort.spend(8.0 * dice + track.size());
            Chances sum(track.size());
            bool hasBegun = false;
            for (int late = dice; late >= 0; --late) {
                if (hasBegun)
                    track.strike(sum, m_bands[band].blow, effort);
                if (const double chance = split[late]; chance >= negligible) {
                    hasBegun = true;
                    effort.spend(track.size() / 2.0);
                    std::ranges::transform(sum, after[dice - late], sum.begin(),
                                           [&](double so, double more) { return so + chance * more; });
                }
            }
            after[dice] = std::move(sum);
        }
    }
    for (int dice = 0; dice < int(after.size()); ++dice)
        visit(dice, after[dice]);
    effort.release(held);
}

} // namespace tableside::warhammer
