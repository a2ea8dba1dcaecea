#pragma once

#include "rules/core/play.h"

namespace tableside {

void print(const QString& text);
void printError(const QString& text);
void printJson(const QJsonValue& objectOrArray);
// Pads the columns so that they line up, even with wide scripts.
QString tabulate(const QList<QStringList>& rows);
// Describes the standings and what comes next.
QString describe(const Play& play);

} // namespace tableside
