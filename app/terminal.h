#pragma once

#include "rules/core/play.h"

namespace tableside {

void print(const QString& text);
void printError(const QString& text);
void printJson(const QJsonValue& objectOrArray);
// Columns padded to line up, wide scripts included.
QString tabulate(const QList<QStringList>& rows);
// The standings, and what comes next.
QString describe(const Play& play);

} // namespace tableside
