#pragma once

#include "presenters/warhammer/army_shelf.h"

#include <QWidget>

namespace tableside {
class TapButton;
}

namespace tableside::warhammer {

// Abilities under a title, each on a button that says how it was read and opens its correction.
class ReadingList : public QWidget
{
public:
    ReadingList(ArmyShelf& shelf, const QString& title);

    // With none it takes no room.
    void showAbilities(const QList<Ability>& abilities);

private:
    void correct(int index);

    ArmyShelf& m_shelf;
    QList<Ability> m_abilities;
    QList<TapButton*> m_buttons;
};

} // namespace tableside::warhammer
