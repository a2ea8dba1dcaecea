#pragma once

#include "tables/grid_model.h"
#include "tables/warhammer/army_shelf.h"

namespace tableside::warhammer {

// One row an army, with its uuid as the id.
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

// Such as "5 units, 550 points, Lantern Company".
QString armySummary(const Army& army);
// One a line. It also says what is lacking now, which no dismissal hides.
QStringList unitWarningLines(const Unit& unit);

} // namespace tableside::warhammer
