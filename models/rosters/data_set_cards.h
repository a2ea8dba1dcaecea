#pragma once

#include <QJsonObject>

namespace tableside::warhammer {

// Puts one of 40kdc-data's cards into the form of a mission pack. `mission` has the caps of a primary.
QJsonObject cardOfDataSet(const QJsonObject& card, const QJsonObject& mission);

// Gives a pack's word for the data set's `player_turn`.
QString turnOfDataSet(const QJsonValue& turn);

} // namespace tableside::warhammer
