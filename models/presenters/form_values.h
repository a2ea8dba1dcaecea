#pragma once

#include "rules/core/field.h"

#include <QJsonObject>

namespace tableside {

// What a form holds before anything is changed. Optional fields that are empty are left out.
QJsonObject initialValues(const QList<Field>& fields);
QJsonObject withoutBlanks(QJsonObject values, const QList<Field>& fields);
// Whether every field that must be filled in is.
bool isComplete(const QList<Field>& fields, const QJsonObject& values);

} // namespace tableside
