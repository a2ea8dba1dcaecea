#pragma once

#include "presenters/presenter.h"
#include "tables/grid_model.h"

namespace tableside {

// Each player has a row, in turn order, with the name, the game's measures and then the score.
class StandingsModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    // `due` is whoever the table is waiting for.
    void showState(const State& state, std::optional<Seat> due, const GamePresenters& game = {});

    Seat seatAt(int row) const { return data(index(row, 0), SeatRole).toInt(); }
    // Returns the id of a column's measure. It is "score" for the last column, and empty for the name.
    QByteArray fieldAt(int column) const { return m_fields.value(column); }

private:
    QByteArrayList m_fields;
};

} // namespace tableside
