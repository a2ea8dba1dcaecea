#pragma once

#include "rules/warhammer/effects/combatant.h"

namespace tableside::warhammer {

// What became of a rule, or of one of its switches, in an attack.
struct Chip {
    enum class State { Applied, Off, Unread, Idle };

    QString id;
    State state = State::Idle;
    HeldRule rule;
    Texts changes;
    Text condition;
    QString option;
    bool isSwitch = false;

    Text summary() const;
};
using Chips = QList<Chip>;
// Both units may have the same rule, so a chip's id also says whose it is.
inline QString chipId(Role role, const QString& switchId)
{
    return (role == Role::Attacker ? "a-" : "t-") + switchId;
}
// This is the `effects` list of `tableside odds`.
QJsonArray chipsJson(const Chips& chips);

} // namespace tableside::warhammer
