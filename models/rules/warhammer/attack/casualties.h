#pragma once

#include "rules/warhammer/attack/plan.h"

namespace tableside::warhammer {

// A target as real wounds come off it.
class Casualties
{
public:
    explicit Casualties(Target target);

    const Target& target() const { return m_target; }
    // The group that the next wound lands on, or −1 if all are dead.
    int current(bool isPrecise) const;
    // The groups that still have a model, in order. `asMet` is the target's groups, as one pool meets them.
    std::vector<Group> living(const std::vector<Group>& asMet) const;
    int lostBy(int group) const { return m_lost[group]; }
    int slainIn(int group) const;
    int leftOnModel(int group) const;
    int totalLost() const;
    int modelsLeft() const;
    // How many of a pool's wounds are sure to meet the same save as the next one, whatever their damage.
    int blowsOnOneSave(const Pool& pool, const Edition& edition) const;

    // The damage falls on one model, and what is beyond its wounds does not spill over.
    void wound(int damage, bool isPrecise);
    // The models to remove, and the wounds left on those that are hurt.
    Texts instructions() const;

private:
    Target m_target;
    std::vector<int> m_lost;
};

} // namespace tableside::warhammer
