#pragma once

#include "rules/core/field.h"
#include "rules/core/players.h"

#include <QJsonArray>

// What was chosen for a new play carries over while its names, and the things that it chooses from, are edited.
namespace tableside {

// Fills in blank and repeated names, so that the settings can be shown before the names are all typed.
QJsonArray withStandInNames(const QJsonArray& players);
// What was chosen for a seat stays with it while its name is being typed.
QJsonValue underNewNames(const QJsonValue& value, const Players& before, const Players& now);
// A form that differs only in its defaults need not be built again under the player's hands.
QJsonValue withoutDefaults(const QJsonValue& field);
// A choice follows its option through an edit. If the option has gone, no other that merely resembles it will do.
QJsonValue afterEdits(const QJsonValue& value, const Field& before, Field now);

} // namespace tableside
