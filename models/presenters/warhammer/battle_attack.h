#pragma once

#include "presenters/warhammer/attack_presenter.h"
#include "rules/warhammer/battle/attacks.h"

namespace tableside::warhammer {

// An attack within a battle. It tells the presenter what the battle knows, and turns its draft into an entry.
class BattleAttack
{
public:
    // `draft` is an attack entry with its unit and target.
    BattleAttack(AttackPresenter& presenter, Battle battle, QJsonObject draft);

    // Carries on after an entry that leaves the attack to be made, such as a stratagem. Says whether it can.
    bool follow(const Battle& battle);
    // Says that the unit has more targets.
    void setSplit(bool isSplit);

    const QJsonObject& draft() const { return m_draft; }

    Text warning() const;
    // This entry lacks only its casualties.
    QJsonObject entry() const;
    // This one has the result of the guided dice, and their Command Re-rolls.
    QJsonObject entryWith(const Outcome& outcome, const std::array<bool, 2>& rerolls) const;
    QJsonObject correction(const Ability& ability, const Reading& reading) const;

private:
    const Piece& attacker() const { return *m_battle.find(m_draft["unit"].toString()); }
    const Piece& target() const { return *m_battle.find(m_draft["target"].toString()); }
    void start();
    void offerRerolls();

    AttackPresenter* m_presenter;
    Battle m_battle;
    QJsonObject m_draft;
};

} // namespace tableside::warhammer
