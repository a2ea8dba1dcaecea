#include "rules/warhammer/effects/effect_defaults.h"

namespace tableside::warhammer {

bool kindTakesAmount(Change::What what)
{
    return what < Change::What::Ability;
}

bool kindTakesDice(Change::What what)
{
    using enum Change::What;
    return what == Attacks || what == Damage || what == SetAttacks || what == SetDamage;
}

int likeliestAmount(Change::What what)
{
    using enum Change::What;
    if (what == SetSkill || what == SetSave)
        return 2;
    return what >= CriticalHitOn && what < DamageReduction ? 5 : 1;
}

Role likeliestRole(Change::What what)
{
    using enum Change::What;
    if (QList{Control, SetControl, HalveControl}.contains(what))
        return Role::Neither;
    const QList defences{Toughness,    Save,       Wounds,           SetToughness,    SetSave,        SetWounds,
                         Invulnerable, FeelNoPain, FeelNoPainMortal, DamageReduction, RerollSaveOnes, RerollSaves,
                         HalveDamage,  Cover,      Stealth};
    return defences.contains(what) ? Role::Target : Role::Attacker;
}

void makeSwitchIfNeeded(Effect& effect)
{
    if (effect.isSwitch())
        return;
    if (effect.reach == Reach::Aura)
        effect.asks = Text::tr("it is in range").toString();
    else if (effect.reach == Reach::Friend || effect.lasts != Lasts::Always || effect.isOnce || effect.marksEnemy)
        effect.asks = Text::tr("it is in use").toString();
}

} // namespace tableside::warhammer
