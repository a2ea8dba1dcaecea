#include "rules/warhammer/attack/saves.h"

#include <bitset>

namespace tableside::warhammer {

Saves::Saves(const Pool& pool, const Attack& attack, Effort& effort)
{
    // A band ends at each face above which some group's fate changes.
    std::bitset<impossible> endsBand;
    double leastShare = 1;
    for (const Group& group : pool.groupsOf(attack.target)) {
        const Save save = saveOf(pool, group);
        endsBand.set(save.need - 1);
        if (save.reroll == Reroll::Ones)
            endsBand.set(1);
        const double fails = save.chanceToFail();
        m_share = std::max(m_share, fails);
        leastShare = std::min(leastShare, fails);
    }
    m_isUniform = leastShare == m_share;

    const auto addBand = [&](int highestFace, const auto& chanceToFail) {
        const auto lands = [&](const Group& group) { return chanceToFail(saveOf(pool, group)); };
        m_bands.push_back({highestFace, Blow::of(pool, attack, false, effort, lands)});
    };
    if (m_isUniform) {
        m_bands.push_back({6, Blow::of(pool, attack, false, effort, [](const Group&) { return 1.0; })});
        return;
    }
    if (!attack.edition.savesLowestFirst) {
        addBand(6, [&](const Save& save) { return save.chanceToFail() / m_share; });
        return;
    }
    for (int face = 1; face < impossible; ++face) {
        if (endsBand[face])
            addBand(face, [&](const Save& save) { return save.chanceToFailFrom(face); });
    }
    m_share = m_bands.back().highestFace / 6.0;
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

// Each band but the last takes a binomial number of the dice that are left, and the last takes them all.
Chances Saves::afterAll(const Track& track, std::vector<Chances> byDice, Effort& effort) const
{
    const auto most = double(byDice.size());
    if (m_bands.size() > 1)
        effort.expectToHold(most * (track.size() + 5));
    int facesDone = 0;
    for (const Band& band : std::span(m_bands).first(m_bands.size() - 1)) {
        const double inBand = double(band.highestFace - facesDone) / (m_bands.back().highestFace - facesDone);
        facesDone = band.highestFace;
        // Upward, so that what is moved down is not struck by this band again.
        for (int dice = 1; dice < int(byDice.size()); ++dice) {
            Chances chances = std::exchange(byDice[dice], {});
            if (chances.empty())
                continue;
            const Distribution split = Distribution::binomial(dice, inBand);
            effort.spend(50 + 8.0 * dice);
            for (int early = 0; early <= dice; ++early) {
                if (split[early] >= negligible) {
                    effort.spend(track.size());
                    addTo(byDice[dice - early], chances, split[early]);
                } else if (early > dice * inBand) {
                    break;
                }
                track.strike(chances, band.blow, effort);
            }
        }
    }
    return track.afterAll(std::move(byDice), [&](Chances& sum) { track.strike(sum, m_bands.back().blow, effort); });
}

} // namespace tableside::warhammer
