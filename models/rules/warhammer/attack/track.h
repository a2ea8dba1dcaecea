#pragma once

#include "rules/warhammer/attack/chances.h"
#include "rules/warhammer/attack/effort.h"
#include "rules/warhammer/attack/plan.h"

#include <functional>

namespace tableside::warhammer {

// Returns the steps that damageOf() takes.
double stepsOfDamage(const Pool& pool);

// What one wound does, by the group that it lands on.
struct Blow {
    // For each group, the chances of losing each number of wounds.
    struct Loss {
        struct Chance {
            double exactly = 0;
            double atLeast = 0;
            bool operator==(const Chance&) const = default;
        };
        std::vector<Chance> byWounds;

        // `lands` is the chance that the wound is not saved, and `nothing` is added to the chance of losing none.
        static Loss of(const Group& group, const Distribution& damage, int feelNoPain, double lands, double nothing);
        bool operator==(const Loss&) const = default;
    };
    std::vector<Loss> losses;
    bool isPrecise = false;
    // Until the Track's `rerollFlag` is set, these two share out what `losses` would do, and the second sets it.
    int rerollFlag = 0;
    std::vector<Loss> keepingReroll;
    std::vector<Loss> spendingReroll;

    // Works out what a wound of the pool does to each group. `lands` gives the chance that a group does not save it.
    static Blow of(const Pool& pool, const Attack& attack, bool isDevastating, Effort& effort,
                   const std::function<double(const Group&)>& lands);
    // Returns its memory, as Effort counts it.
    double numbersHeld() const;
    bool operator==(const Blow&) const = default;
};

// Every state that the target can be in. Attacks fall on one model at a time, in a fixed order, so a state is just the
// wounds lost. With Precision it is two numbers: those that the Character lost, and those that the rest did.
// Each single damage re-roll that is waiting adds a flag, a bit that is set once it is spent. The states are repeated
// in one layer for each value of the flags.
class Track
{
public:
    Track(const Target& target, bool hasPrecision, int flags, Effort& effort);

    int size() const { return layerSize() * m_layers; }
    int layerSize() const { return int(m_usual.size()); }
    Chances untouched() const;
    // The group that the next wound lands on, or −1 if all are dead.
    int groupAt(int state, bool isPrecise) const
    {
        return (isPrecise ? m_precise : m_usual)[state % layerSize()].group;
    }
    bool hasOnlyCharactersAt(int state) const;

    // Lands one wound. Returns whether any chance is left that a model lives.
    bool strike(Chances& chances, const Blow& blow, Effort& effort) const;
    // Strikes each of `byWounds` as often as its index and adds them up. By Horner's rule that is one strike for each.
    template <typename Strike>
    Chances afterAll(std::vector<Chances> byWounds, Strike strikeOnce) const
    {
        Chances sum = std::move(byWounds.back());
        sum.resize(size());
        for (int wounds = int(byWounds.size()) - 2; wounds >= 0; --wounds) {
            strikeOnce(sum);
            if (!byWounds[wounds].empty())
                addTo(sum, byWounds[wounds]);
        }
        return sum;
    }
    // Clears the flags, once it no longer matters whether those re-rolls were spent.
    void clearFlags(Chances& chances, int flags, Effort& effort) const;

    // These two need every flag to be clear.
    Distribution woundsLost(const Chances& chances) const;
    Distribution modelsSlain(const Chances& chances) const;

private:
    struct Aim {
        int group = -1;
        int woundsLeft = 0; // The model that is aimed at has this many.
        int stride = 1;     // One wound moves the target on by this many states.
        int slain = 0;
    };
    static std::vector<Aim> lineOf(const Target& target, int onlyGroup, int withoutGroup);
    // Moves the chances of one layer into another, or within itself, and returns the steps taken.
    template <bool isInPlace>
    int move(double* from, double* to, const std::vector<Blow::Loss>& losses, bool isPrecise) const;

    const Target& m_target;
    int m_restStates;
    int m_layers = 1;
    int m_lastBodyguard = -1; // This is the last group that is not a Character.
    std::vector<Aim> m_usual;
    std::vector<Aim> m_precise;
};

} // namespace tableside::warhammer
