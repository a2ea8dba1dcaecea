#pragma once

#include "rules/warhammer/attack/effort.h"
#include "rules/warhammer/attack/plan.h"

#include <functional>

namespace tableside::warhammer {

// Returns the steps that damageOf() takes.
double stepsOfDamage(const Pool& pool);

// The chance of each state of a Track.
using Chances = std::vector<double>;

// What one wound does, by the group that it lands on.
struct Blow {
    // For each group, the chance of losing each number of wounds, then the chance of losing that many or more.
    struct Loss {
        std::vector<double> exactly;
        std::vector<double> atLeast;
        bool operator==(const Loss&) const = default;
    };
    std::vector<Loss> losses;
    bool isPrecise = false;

    // `lands` is the chance that it is not saved.
    void addGroup(const Group& group, const Distribution& damage, int feelNoPain, double lands = 1);
    // Works out what a wound of the pool does to each group. `lands` gives the chance that a group does not save it.
    static Blow of(const Pool& pool, const Attack& attack, bool isDevastating, Effort& effort,
                   const std::function<double(const Group&)>& lands);
    // Returns its memory, as Effort counts it.
    double numbersHeld() const;
    bool operator==(const Blow&) const = default;
};

// Every state that the target can be in. Attacks fall on one model at a time, in a fixed order, so a state is just the
// wounds lost. With Precision it is two numbers: those that the Character lost, and those that the rest did.
class Track
{
public:
    Track(const Target& target, bool hasPrecision, Effort& effort);

    int size() const { return int(m_usual.size()); }
    Chances untouched() const;
    // The group that the next wound lands on, or −1 if all are dead.
    int groupAt(int state, bool isPrecise) const { return (isPrecise ? m_precise : m_usual)[state].group; }
    bool hasOnlyCharactersAt(int state) const;

    // Lands one wound. Returns whether any chance is left that a model lives.
    bool strike(Chances& chances, const Blow& blow, Effort& effort) const;

    Distribution woundsLost(const Chances& chances) const;
    Distribution modelsSlain(const Chances& chances) const;

private:
    struct Aim {
        int group = -1;
        int woundsLeft = 0; // on the model
        int stride = 1;     // the states that one wound moves on
        int slain = 0;
    };
    static std::vector<Aim> lineOf(const Target& target, int onlyGroup, int withoutGroup);

    const Target& m_target;
    int m_restStates;
    int m_lastBodyguard = -1; // This is the last group that is not a Character.
    std::vector<Aim> m_usual;
    std::vector<Aim> m_precise;
};

} // namespace tableside::warhammer
