#pragma once

#include "rules/warhammer/attack/track.h"

namespace tableside::warhammer {

// What mortal wounds do to the target's chances. They land one at a time, and so spill from model to model.
class MortalLanding
{
public:
    MortalLanding(const Attack& attack, const Track& track, Effort& effort)
        : m_attack(attack)
        , m_track(track)
        , m_effort(effort)
    {
    }

    // Lands the attack's own mortal wounds, which come after its weapons.
    Chances afterLast(Chances start);
    // At launch a Devastating wound became mortal wounds, after the model that it met had modified its damage.
    Chances afterSpillingWound(const Pool& pool, const Chances& start);

private:
    void aimAt(const std::vector<Group>& groups, bool isPrecise);
    Chances after(const Distribution& count, Chances chances);

    const Attack& m_attack;
    const Track& m_track;
    Effort& m_effort;
    const std::vector<Group>* m_groups = nullptr; // These are the groups that `m_point` was worked out for.
    Blow m_point;
};

} // namespace tableside::warhammer
