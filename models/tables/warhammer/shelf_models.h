#pragma once

#include "presenters/warhammer/army_shelf.h"
#include "tables/grid_model.h"

namespace tableside::warhammer {

// Each army has a row, with its uuid as the id.
class SavedArmiesModel : public GridModel
{
public:
    SavedArmiesModel(const ArmyShelf& shelf, QObject* parent);
};

// One row for each unit of the open army.
class SavedUnitsModel : public GridModel
{
public:
    SavedUnitsModel(const ArmyShelf& shelf, QObject* parent);
};

// Returns a line such as "5 units, 550 points, Lantern Company".
QString armySummary(const Army& army);
// Returns one warning on each line. It includes what the army still lacks, which cannot be dismissed.
QStringList unitWarningLines(const Unit& unit);

} // namespace tableside::warhammer
