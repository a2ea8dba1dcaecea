#pragma once

#include "rules/core/types.h"

namespace tableside::warhammer {

// One thing that a rule does to an attack. It is said of the attack, whoever's rule it is: a defence that makes a unit
// harder to hit is Hit with −1, and a rule that weakens an enemy's armour is Save with −1.
struct Change : Fields<> {
    enum class What {
        // These add `amount`. More Skill, Ap or Save is better for the model that has it.
        Hit,
        Wound,
        Skill,
        Attacks, // Attacks and Damage may have dice in `words`, such as "D3", and then no amount.
        Strength,
        Ap,
        Damage,
        Toughness,
        Save,
        Wounds,
        Control,
        CriticalAp, // These two count on a critical wound only.
        CriticalDamage,
        // These replace a characteristic with `amount`, or with the dice in `words`. An AP of −2 is 2.
        SetSkill,
        SetAttacks,
        SetStrength,
        SetAp,
        SetDamage,
        SetToughness,
        SetSave,
        SetWounds,
        SetControl,
        // For these `amount` is a target number, and the lowest counts.
        CriticalHitOn,
        CriticalWoundOn,
        Invulnerable,
        FeelNoPain,
        FeelNoPainMortal,
        DamageReduction, // It takes `amount` off the Damage of an attack that is allocated to the model.
        Ability,         // The weapon gains the ability in `words`, such as "Sustained Hits 1".
        // The rest have no amount.
        RerollHitOnes,
        RerollHits,
        RerollWoundOnes,
        RerollWounds,
        RerollDamageOnes,
        RerollDamage,
        RerollSaveOnes,
        RerollSaves,
        RerollOneHit,
        RerollOneWound,
        RerollOneDamage,
        IgnoreHitModifiers,
        IgnoreSkillModifiers,
        IgnoreWoundModifiers,
        HalveDamage,
        HalveControl,
        Cover,
        Stealth
    };
    static const OneOf& kinds();

    What what = required(&what, "what", Text::tr("Change"), kinds());
    int amount = optional(&amount, "amount", Text::tr("Number"), Number{-20, 30});
    QString words = optional(&words, "words", Text::tr("Ability or dice"), Words{100});

    static Change of(What what, int amount = 0, const QString& words = {}) { return {{}, what, amount, words}; }
    // Says it in a few words, such as "+1 to hit".
    Text summary() const;
    // Refuses a number or dice that make no sense for this kind of change.
    void check() const;
};

} // namespace tableside::warhammer
