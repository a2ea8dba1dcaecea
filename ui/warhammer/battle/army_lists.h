#pragma once

#include "rules/warhammer/battle/battle.h"

#include <QWidget>

namespace tableside {
class GridView;
}

namespace tableside::warhammer {

class BoardModel;

// Both armies, side by side.
class ArmyLists : public QWidget
{
    Q_OBJECT

public:
    explicit ArmyLists(const Players& players);

    // `first` and `second` are the units that have been tapped, if any.
    void showBattle(const Battle& battle, const Piece* first, const Piece* second);
    // Scrolls a long list to the first unit that is pointed out, unless one is in sight.
    void reveal(Seat owner);

signals:
    void unitTapped(const QString& id);
    void woundTapped(const QString& id);

private:
    std::array<BoardModel*, 2> m_models{};
    std::array<GridView*, 2> m_views{};
};

} // namespace tableside::warhammer
