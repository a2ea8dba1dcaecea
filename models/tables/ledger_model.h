#pragma once

#include "rules/core/play.h"
#include "tables/grid_model.h"

namespace tableside {

// Lists the changes that explain the players' numbers, newest first.
class LedgerModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    // Shows what the last entries changed for all players.
    void showLatest(const Play& play);
    // Shows every change to one of a player's numbers, or to all if `field` is empty. "score" shows the score's items.
    void showNumber(const Play& play, Seat seat, const QByteArray& field);

private:
    void showRows(const QList<Cells>& rows);
};

} // namespace tableside
