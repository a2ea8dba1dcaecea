#pragma once

#include "rules/warhammer/attack/attack.h"

// The one reading of the attack sequence. The odds and the guided dice both follow it.
namespace tableside::warhammer {

// A hit or wound roll, in natural dice, with every modifier worked in.
struct Test {
    int need = impossible;
    int critical = impossible;
    Reroll reroll = Reroll::None;
    bool rerollsOne = false; // One failed die that `reroll` leaves alone is rolled again.

    bool rerolls(int die) const { return die < lowestKept(); }
    int lowestKept() const { return std::array{1, 2, need, critical}[size_t(reroll)]; }
    // The chance of that face or better, after `reroll`.
    double chanceOf(int face) const;
    // The chance that a die fails and is left alone by `reroll`, or 0 if there is no single re-roll to give it.
    double chanceToWantOne() const { return rerollsOne ? std::max(0, need - lowestKept()) / 6.0 : 0; }
    // This is the test that a re-rolled die takes.
    Test withoutRerolls() const { return {need, critical}; }
    bool operator==(const Test&) const = default;
};

// A saving throw, in natural dice.
struct Save {
    int need = impossible;
    Reroll reroll = Reroll::None;

    bool rerolls(int die) const { return die < std::array{1, 2, need, need}[size_t(reroll)]; }
    // The chance that a die which first shows that face fails in the end.
    double chanceToFailFrom(int face) const;
    double chanceToFail() const;
    bool operator==(const Save&) const = default;
};

// A sum of a number, D3s and D6s.
struct Handful {
    int fixed = 0;
    int d3 = 0;
    int d6 = 0;

    static Handful of(const Roll& roll) { return Handful() += roll; }
    Handful& operator+=(const Roll& roll);
    bool isFixed() const { return d3 + d6 == 0; }
    int most() const { return fixed + 3 * d3 + 6 * d6; }
    double mean() const { return fixed + 2 * d3 + 3.5 * d6; }
    Distribution distribution() const;
    Text text() const;
};

// Attacks that are rolled together: one weapon's, or in 11th edition those of all weapons alike.
struct Pool {
    const Weapon* weapon = nullptr; // This is the first of its weapons.
    Handful attacks;
    std::optional<Test> hit; // Torrent has none.
    Roll extraHits;          // Each critical hit adds these.
    bool criticalsWound = false;
    Test wound;
    bool isDevastating = false;
    bool coverHelpsArmour = false;
    bool isPrecise = false;
    Roll addedDamage; // Melta and other additions, which halving may pass over
    int addedAp = 0;
    bool forbidsHitRerolls = false;
    bool rerollsOneDamage = false; // It is false where no roll could take the re-roll.
    int rerollFlag = 0; // The odds set this to the flag of their Track that tells whether that re-roll is spent.

    // Whether a critical wound does more than another, so that the two are counted apart.
    bool criticalWoundsDiffer() const
    {
        return isDevastating || weapon->criticalWoundAp > 0 || weapon->criticalWoundDamage > 0;
    }
    // Returns the pool with the AP and damage that its critical wounds have.
    Pool ofCriticalWounds() const;
    // Returns the target's groups with the defences that hold against this pool.
    const std::vector<Group>& groupsOf(const Target& target) const
    {
        return weapon->groupsMet.empty() ? target.groups : weapon->groupsMet;
    }
    const Group& firstGroupOf(const Target& target) const;
    bool rollsLike(const Pool& other) const;
};

Handful attacksOf(const Weapon& weapon, const Attack& attack, Texts* reasons = nullptr);
Pool poolOf(const Weapon& weapon, const Attack& attack, Reasons* reasons = nullptr);
// These come in the order in which they are rolled.
std::vector<Pool> poolsOf(const Attack& attack);
Test woundTest(const Weapon& weapon, int toughness, const Situation& situation, Texts* reasons = nullptr);
// The Toughness that a pool meets once only Characters are left, where the edition lets it change.
int toughnessOfLeaders(const Attack& attack);

int saveNeed(const Pool& pool, const Group& group, Texts* reasons = nullptr);
Save saveOf(const Pool& pool, const Group& group, Texts* reasons = nullptr);
bool rerollsDamage(const Weapon& weapon, int rolled);
// Whether a first roll takes the weapon's single damage re-roll, if that is not yet spent.
bool wantsOneDamageReroll(const Weapon& weapon, int rolled);
// `rolled` and `added` are the dice as they fell.
int damageDealt(int rolled, int added, const Group& group, bool isDevastating, const Edition& edition);
Distribution damageOf(const Pool& pool, const Group& group, bool isDevastating, const Edition& edition);
// The damage of a pool that still has its single re-roll. The chances of the two parts add up to 1.
struct SplitDamage {
    Distribution keepingReroll;
    Distribution spendingReroll;
};
SplitDamage splitDamageOf(const Pool& pool, const Group& group, bool isDevastating, const Edition& edition);
// What the group's own rules do to damage, such as "Halved".
Texts damageChanges(const Group& group, bool isDevastating, const Edition& edition);
int feelNoPainNeed(const Group& group, bool isMortal);
// The group that Precision attacks while it lives, or −1.
int precisionGroup(const Target& target);
int hazardousTests(const Attack& attack);

inline double chanceOnD6(int need)
{
    return (impossible - need) / 6.0;
}

} // namespace tableside::warhammer
