#pragma once

#include "rules/warhammer/attack/attack.h"

// The one reading of the attack sequence. The odds and the guided dice both follow it.
namespace tableside::warhammer {

// A hit or wound roll, in natural dice, with every modifier worked in.
struct Test {
    int need = impossible;
    int critical = impossible;
    Reroll reroll = Reroll::None;

    bool rerolls(int die) const;
    // The chance of that face or better, after the re-roll.
    double chanceOf(int face) const;
    bool operator==(const Test&) const = default;
};

// A sum of a number, D3s and D6s.
struct Handful {
    int fixed = 0;
    int d3 = 0;
    int d6 = 0;

    Handful& operator+=(const Roll& roll);
    bool isFixed() const { return d3 + d6 == 0; }
    int most() const { return fixed + 3 * d3 + 6 * d6; }
    double mean() const { return fixed + 2 * d3 + 3.5 * d6; }
    Distribution distribution() const;
    Text text() const;
};

// Attacks that are rolled together: one weapon's, or in 11th edition those of all weapons alike.
struct Pool {
    const Weapon* weapon = nullptr; // the first of them
    Handful attacks;
    std::optional<Test> hit; // none for Torrent
    Roll extraHits;          // for each critical hit
    bool criticalsWound = false;
    Test wound;
    bool isDevastating = false;
    bool coverHelpsArmour = false;
    bool isPrecise = false;
    Roll addedDamage; // Melta and other additions, which halving may pass over
    bool forbidsHitRerolls = false;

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
bool rerollsDamage(const Weapon& weapon, int rolled);
// `rolled` and `added` are the dice as they fell.
int damageDealt(int rolled, int added, const Group& group, bool isDevastating, const Edition& edition);
Distribution damageOf(const Pool& pool, const Group& group, bool isDevastating, const Edition& edition);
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
