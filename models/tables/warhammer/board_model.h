#pragma once

#include "rules/warhammer/battle/battle.h"
#include "tables/grid_model.h"

namespace tableside::warhammer {

// One player's units. Each cell's IdRole is its unit's id.
class BoardModel : public GridModel
{
    Q_OBJECT

public:
    enum class Column { Unit, Wounds, TakeWound };
    using GridModel::GridModel;

    // If an enemy unit is chosen, its likely targets are highlighted. Otherwise the units that can act are.
    void showArmy(const Battle& battle, Seat owner, const Piece* inHand = nullptr);
    // Returns the first highlighted row from this one on, or −1.
    int pointedOutFrom(int row) const;

private:
    enum class Pointer { None, Ready, Target };
    // These are kept so that only the units that change need new text.
    struct Row {
        Piece piece;
        Pointer pointer = Pointer::None;
        Cells cells;
    };
    static Cells cellsOf(const Battle& battle, const Piece& piece, Pointer pointer);

    QList<Row> m_shown;
    QList<Declaration> m_declarations;
};

// What each unit of both armies dealt and took.
class DamageModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;
    void showBattle(const Battle& battle);
};

// The roll that each gap needs, and its chance without and with a re-roll.
class ChargeModel : public GridModel
{
    Q_OBJECT

public:
    ChargeModel(const Edition& edition, QObject* parent);
};

} // namespace tableside::warhammer
