#pragma once

#include "rules/core/play.h"
#include "tables/grid_model.h"

namespace tableside {

// Lists the changes that explain the players' numbers, newest first. A row's IdRole is the position of its entry, if it
// has one.
class LedgerModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    // Shows the last few entries.
    void showLatest(const Play& play, int most);
    // Shows every change to one of a player's numbers, or to all if `field` is empty. "score" shows the score's items.
    void showNumber(const Play& play, Seat seat, const QByteArray& field, int most = std::numeric_limits<int>::max());

private:
    void showRows(const QList<Cells>& rows);
};

} // namespace tableside
