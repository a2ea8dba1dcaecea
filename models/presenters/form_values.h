#pragma once

#include "rules/core/field.h"

#include <QJsonObject>

namespace tableside {

// What a form holds before anything is changed. Optional fields that are empty are left out.
QJsonObject initialValues(const QList<Field>& fields);
QJsonObject withoutBlanks(QJsonObject values, const QList<Field>& fields);
// Whether every field that must be filled in is.
bool isComplete(const QList<Field>& fields, const QJsonObject& values);

// Names the first number that is outside its field's range, in the form's own words.
Text outOfRange(const QList<Field>& fields, const QJsonObject& values, const Text& owner = {});

} // namespace tableside
