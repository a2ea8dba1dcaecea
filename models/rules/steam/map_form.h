#pragma once

#include "rules/core/field.h"
#include "rules/steam/map.h"

namespace tableside::steam {

// A map as a form to edit.
QList<Field> mapFields(const Map& map);
// The map's file with the form's values. What the form does not show stays as it was.
QJsonObject editedMap(const Map& map, const QJsonObject& values);

} // namespace tableside::steam
