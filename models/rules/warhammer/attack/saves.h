#pragma once

#include "rules/warhammer/attack/track.h"

#include <functional>

namespace tableside::warhammer {

// How a pool's normal wounds meet the target's saves. Dice that every group would save are left out from the start.
class Saves
{
public:
    Saves(const Pool& pool, const Attack& attack, Effort& effort);

    // The chance that a save die can fail at all.
    double share() const { return m_share; }
    // What a wound does, if all groups have the same save.
    const Blow* onlyBlow() const { return m_isUniform ? &m_bands.front().blow : nullptr; }

    // Tells `visit` the target's chances after none, one, two and up to `most` such dice.
    using Visit = std::function<void(int dice, const Chances&)>;
    void follow(const Track& track, Chances start, int most, Effort& effort, const Visit& visit) const;
    // Returns the target's chances once each of `byDice` has taken as many dice as its index. An empty one is all
    // zeros.
    Chances afterAll(const Track& track, std::vector<Chances> byDice, Effort& effort) const;

private:
    // Neighbouring faces that the same groups fail on.
    struct Band {
        int highestFace = 0;
        Blow blow;
    };

    std::vector<Band> m_bands; // just one, unless saves apply lowest die first
    double m_share = 0;
    bool m_isUniform = true;
};

} // namespace tableside::warhammer
