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
// Returns the name of a stored map or mission in the user's language, or a logged title as it was typed.
QString variantName(const QString& game, const QString& stored);
// Returns the name of the game, with the map or mission if it has one.
QString titleOf(const PlaySummary& play);
// Returns the round, such as "Round 3", or who won.
QString progressOf(const PlaySummary& play);

} // namespace tableside
