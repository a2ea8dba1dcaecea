#include "ui/neutronium/combat_dice.h"

#include "ui/common/label.h"
#include "ui/common/layout.h"
#include "ui/common/tap_grid.h"

#include <QKeyEvent>
#include <QRandomGenerator>

namespace tableside::neutronium {

CombatDice::CombatDice()
{
    QList<Face> faces;
    for (int face = 1; face <= 6; ++face)
        faces << Face{QString::number(face)};
    for (const int side : {0, 1}) {
        m_names[side] = Label::oneLine({}, TextSize::Body, true);
        m_faces[side] = new TapGrid;
        m_faces[side]->setObjectName(side == 0 ? "attack" : "defence");
        m_faces[side]->setFaces(faces);
        connect(m_faces[side], &TapGrid::tapped, this, [this, side](int index) { setDie(side, index + 1); });
    }
    setLayout(column({m_names[0], m_faces[0], m_names[1], m_faces[1]}));
    layout()->setSpacing(gap / 2);
}

void CombatDice::ask(const QString& attacker, const QString& defender)
{
    m_names[0]->setText(tr("%1 rolled").arg(attacker));
    m_names[1]->setText(tr("%1 rolled").arg(defender));
    setDie(0, 0);
    setDie(1, 0);
}

bool CombatDice::takeKey(const QKeyEvent* event)
{
    if (const int face = event->text().toInt(); face >= 1 && face <= 6) {
        setDie(m_dice[0] == 0 ? 0 : 1, face);
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Escape) {
        setDie(0, 0);
        setDie(1, 0);
    } else if (event->key() == Qt::Key_R) {
        roll();
    } else {
        return false;
    }
    return true;
}

void CombatDice::roll()
{
    emit given(QRandomGenerator::global()->bounded(1, 7), QRandomGenerator::global()->bounded(1, 7));
}

void CombatDice::setDie(int side, int face)
{
    m_dice[side] = face;
    m_faces[side]->light(face - 1);
    if (m_dice[0] > 0 && m_dice[1] > 0)
        emit given(m_dice[0], m_dice[1]);
}

} // namespace tableside::neutronium
