#pragma once

#include <QWidget>

#include <array>

namespace tableside {
class Label;
class TapGrid;
} // namespace tableside

namespace tableside::neutronium {

// A row of faces for each side of a combat. The second tap gives both dice.
class CombatDice : public QWidget
{
    Q_OBJECT

public:
    CombatDice();

    void ask(const QString& attacker, const QString& defender);
    // Takes 1 to 6 (the attacker's die first), Backspace and R.
    bool takeKey(const QKeyEvent* event);
    void roll();

signals:
    void given(int attack, int defence);

private:
    void setDie(int side, int face);

    std::array<Label*, 2> m_names{};
    std::array<TapGrid*, 2> m_faces{};
    std::array<int, 2> m_dice{}; // 0 until tapped
};

} // namespace tableside::neutronium
