#pragma once

#include "rules/core/play.h"
#include "tables/grid_model.h"

namespace tableside {

// The lines behind the numbers, newest first.
class LedgerModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    // What the last entries changed, for anyone.
    void showLatest(const Play& play);
    // Every change to one of a player's numbers, or to all of them if `field` is empty. "score" gives its items.
    void showNumber(const Play& play, Seat seat, const QByteArray& field);

private:
    void showRows(const QList<Cells>& rows);
};

} // namespace tableside
