#pragma once

#include <QJsonObject>

// Rosterizer's registry is a tree of assets. It is read by way of the tree that a BattleScribe roster has.
namespace tableside::warhammer {

bool isRosterizer(const QJsonObject& document);
// Returns the root element of the roster. Refuses other games.
QJsonObject rosterFromRosterizer(const QJsonObject& registry);

} // namespace tableside::warhammer
