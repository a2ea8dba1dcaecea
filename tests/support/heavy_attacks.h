#pragma once

#include <QJsonObject>

// These attacks are within every limit on input, but the larger ones are too much work to answer exactly.
namespace tableside {

// Each weapon and each one-model group differs from its neighbours.
QJsonObject manyWeaponsIntoManyGroups(int count, const QString& damage, const QString& ability);
QJsonObject fiveThousandDiceWith(const QString& ability);

} // namespace tableside
