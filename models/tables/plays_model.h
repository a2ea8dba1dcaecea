#pragma once

#include "journal/journal.h"
#include "tables/grid_model.h"

namespace tableside {

// The stored plays. Each cell's IdRole is its play's id.
class PlaysModel : public GridModel
{
    Q_OBJECT

public:
    using GridModel::GridModel;

    void showPlays(const QList<PlaySummary>& plays);
};

QString gameName(const QString& id);
// Returns the round, such as "Round 3", or who won.
QString progressOf(const PlaySummary& play);

} // namespace tableside
