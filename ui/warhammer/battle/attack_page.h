#pragma once

#include "presenters/warhammer/battle_attack.h"

#include <QWidget>

namespace tableside {
class Label;
class SwitchRow;
} // namespace tableside

namespace tableside::warhammer {

class AttackPanel;

// One attack of the battle, from its odds to its result.
class AttackPage : public QWidget
{
    Q_OBJECT

public:
    AttackPage();

    // `draft` is an attack entry with its unit and target.
    void start(const Battle& battle, const QJsonObject& draft);
    // Carries on after an entry that leaves the attack to be made, such as a Command Re-roll. Says whether it can.
    bool follow(const Battle& battle);

signals:
    void entered(const QJsonObject& entry);
    // The entry lacks only its casualties.
    void rolledByHand(const QJsonObject& entry);
    void abandoned();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();

    std::optional<BattleAttack> m_attack;
    Label* m_title;
    SwitchRow* m_split;
    AttackPanel* m_panel;
};

} // namespace tableside::warhammer
