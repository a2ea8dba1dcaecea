#pragma once

#include "rules/warhammer/effects/combatant.h"
#include "rules/warhammer/effects/readings.h"
#include "rules/warhammer/squad/squad.h"

namespace tableside::warhammer {

// The rules of one army with their readings, sorted once so that an attack only has to pick them up.
class ArmyRules
{
public:
    // With no readings, as in a battle that release 0.1 stored, the units have only their core rules.
    ArmyRules() = default;
    ArmyRules(const Army& army, const Readings& readings);

    // Lists what the squad's living models bear, and then the army's rules.
    QList<HeldRule> of(const Squad& squad) const;
    // Lists what the squad's living models give to other units.
    QList<HeldRule> forFriends(const Squad& squad) const;
    const QList<HeldRule>& ofArmy() const { return m_ofArmy; }
    // Whether an effect stands for this save, which then needs no switch of its own.
    bool covers(const ConditionalSave& save) const { return m_saveSources.contains(save.source); }

private:
    QList<QList<HeldRule>> m_ofUnits;
    QList<HeldRule> m_ofArmy;
    QList<HeldRule> m_ofEveryUnit; // These are the army's rules that no unit lists as its own.
    QStringList m_saveSources;
};

bool isBelowHalf(const Squad& squad, const Edition& edition, bool orAtHalf = false);
// `friends` are the army's squads, and may include this one.
Combatant combatantOf(const Squad& squad, const Edition& edition, const ArmyRules& rules = {},
                      const QList<Squad>& friends = {});

} // namespace tableside::warhammer
