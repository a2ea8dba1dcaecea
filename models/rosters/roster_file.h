#pragma once

#include "rules/warhammer/army/army.h"

namespace tableside::warhammer {

// Reads an army from the root element of a BattleScribe or New Recruit roster.
Army readRosterFile(const QJsonObject& roster);
// Returns "10" or "11". Refuses other editions and other games.
QString editionOf(const QString& systemId, const QString& systemName);
void checkUnitCount(qsizetype count);

} // namespace tableside::warhammer
